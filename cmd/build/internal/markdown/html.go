package markdown

import (
	"html/template"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/rawhtml"
)

func (r *renderer) htmlBlock(node ast.Node) template.HTML { return r.children(node) + "\n" }

func (r *renderer) tag(node ast.Node) template.HTML {
	if t := node.(*rawhtml.Tag); !t.Stray && !t.Outside {
		return r.writeTag(t)
	}
	return ""
}

func (r *renderer) writeTag(t *rawhtml.Tag) template.HTML {
	var target rawhtml.Target
	if address, ok := t.Address(); ok {
		found := r.target(t, address, t.Data != "a")
		target = rawhtml.Target{Address: found.Address, Size: found.Size, Numbered: found.Label != nil}
	}
	out, warnings := t.HTML(target, r.tree.Place(t))
	r.fail(t, warnings)
	return out
}

// aroundParagraph adds to a paragraph's HTML the tags that stand outside it.
func (r *renderer) aroundParagraph(paragraph ast.Node, out template.HTML) template.HTML {
	first, _ := paragraph.FirstChild().(*rawhtml.Tag)
	last, _ := paragraph.LastChild().(*rawhtml.Tag)
	if first != nil && first.Outside && first == last {
		return r.writeTag(first)
	}
	if first != nil && first.Outside {
		out = r.writeTag(first) + out
	}
	if last != nil && last.Outside {
		out += r.writeTag(last)
	}
	return out
}

// enclosed renders a node's children, and closes what their tags leave open.
func (r *renderer) enclosed(node ast.Node) template.HTML {
	out := r.children(node)
	if !r.hasTags {
		return out
	}
	out, err := rawhtml.Close(out, node == r.tree.Root)
	r.fail(node, err)
	return out
}
