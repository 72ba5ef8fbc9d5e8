package markdown

import (
	"html/template"
	"net/url"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// A Section is a part of a page that has a level-2 heading.
type Section struct{ Address, Title string }

func (r *renderer) heading(node ast.Node) template.HTML {
	level, ids := node.(*ast.Heading).Level, r.anchors(node)
	if !r.Titled || r.number > 1 { // the page's title is elsewhere
		level = max(level, 2)
	}
	if level == 2 && r.number == 1 && node.Parent() == r.tree.Root {
		r.Sections = append(r.Sections, Section{(&url.URL{Fragment: ids[0]}).String(), r.readable(node)})
	}
	words := aliases(ids[1:]) + r.children(node)
	if level > 1 {
		words += selfLink(ids[0], "section")
	}
	attributes := syntax.HTMLf(`id="%s"`, ids[0])
	for _, a := range node.Attributes() { // if it was typed as HTML
		attributes += syntax.HTMLf(` %s="%s"`, string(a.Name), a.Value)
	}
	return syntax.HTMLf("<h%d %s>%s</h%[1]d>\n", level, attributes, words)
}

// SectionStarts returns where the level-2 headings are, as offsets in the file.
func (d *Document) SectionStarts() (offsets []int) {
	for _, heading := range syntax.Descendants[*ast.Heading](d.tree.Root) {
		if heading.Level == 2 {
			offsets = append(offsets, d.tree.Place(heading).InFile().Offset)
		}
	}
	return offsets
}
