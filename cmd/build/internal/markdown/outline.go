package markdown

import (
	"html/template"
	"net/url"

	"github.com/yuin/goldmark/ast"
)

// A Section is a part of a page that has a level-2 heading.
type Section struct{ Address, Title string }

func (p *passage) heading(node ast.Node) template.HTML {
	level, ids := node.(*ast.Heading).Level, p.anchors(node)
	if !p.Titled || p.number > 1 { // the page's title is elsewhere
		level = max(level, 2)
	}
	if level == 2 && p.number == 1 && node.Parent() == p.root {
		p.Sections = append(p.Sections, Section{(&url.URL{Fragment: ids[0]}).String(), p.readable(node)})
	}
	words := aliases(ids[1:]) + p.children(node)
	if level > 1 {
		words += selfLink(ids[0], "section")
	}
	attributes := markup(`id="%s"`, ids[0])
	for _, a := range node.Attributes() { // if it was typed as HTML
		attributes += markup(` %s="%s"`, string(a.Name), a.Value)
	}
	return markup("<h%d %s>%s</h%[1]d>\n", level, attributes, words)
}

// SectionStarts returns where the level-2 headings are, as offsets in the file.
func (d *Document) SectionStarts() (offsets []int) {
	for _, heading := range descendants[*ast.Heading](d.root) {
		if heading.Level == 2 {
			offsets = append(offsets, d.place(heading).InFile().Offset)
		}
	}
	return offsets
}
