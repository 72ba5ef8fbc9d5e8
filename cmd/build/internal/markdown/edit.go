package markdown

import (
	"html/template"

	"github.com/yuin/goldmark/ast"
)

// widenEdits lets a <del> or an <ins> hold whole paragraphs. A browser would end it with the paragraph
// that it starts in, and withdrawn words would read as current.
func (r *reading) widenEdits() {
	for _, pair := range r.pairs {
		opening, closing := pair[0], pair[1]
		if opening.block == closing.block || opening.Data != "del" && opening.Data != "ins" {
			continue
		}
		startsBlock := opening.block.Kind() == kindHTMLBlock || ast.IsParagraph(opening.block) && opening.block.FirstChild() == opening
		endsBlock := closing.block.Kind() == kindHTMLBlock || ast.IsParagraph(closing.block) && closing.block.LastChild() == closing
		if !startsBlock || !endsBlock || opening.block.Parent() != closing.block.Parent() {
			r.state.Faults.Add(r.tree.Place(opening).Errorf("this <%s> would end with its paragraph; close it there, "+
				"or to take in whole blocks, put each of its two tags between blank lines", opening.Data))
			continue
		}
		opening.outside, closing.outside = ast.IsParagraph(opening.block), ast.IsParagraph(closing.block)
	}
}

// aroundParagraph adds to a paragraph's HTML the tags that stand outside it.
func (r *renderer) aroundParagraph(paragraph ast.Node, html template.HTML) template.HTML {
	first, _ := paragraph.FirstChild().(*tag)
	last, _ := paragraph.LastChild().(*tag)
	if first != nil && first.outside && first == last {
		return r.writeTag(first)
	}
	if first != nil && first.outside {
		html = r.writeTag(first) + html
	}
	if last != nil && last.outside {
		html += r.writeTag(last)
	}
	return html
}
