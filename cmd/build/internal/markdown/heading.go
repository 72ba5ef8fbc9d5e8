package markdown

import (
	"html/template"
	"net/url"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/anchors"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/callouts"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/rawhtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// A Section is a part of a page that has a level-2 heading.
type Section struct{ Address, Title string }

func (r *renderer) heading(node ast.Node) template.HTML {
	level := node.(*ast.Heading).Level
	ids := r.ids.ForHeading(r.plain(node), anchors.ChosenName(node))
	if !r.Titled || r.number > 1 { // The page's title is elsewhere.
		level = max(level, 2)
	}
	if level == 2 && r.number == 1 && node.Parent() == r.tree.Root {
		r.Sections = append(r.Sections, Section{(&url.URL{Fragment: ids[0]}).String(), r.readable(node)})
	}
	words := aliases(ids[1:]) + r.children(node)
	if level > 1 {
		words += selfLink(ids[0])
	}
	attributes := syntax.HTMLf(`id="%s"`, ids[0])
	for _, a := range node.Attributes() { // Only a heading that was typed as HTML has any.
		attributes += syntax.HTMLf(` %s="%s"`, string(a.Name), a.Value)
	}
	return syntax.HTMLf("<h%d %s>%s</h%[1]d>\n", level, attributes, words)
}

// claimChosenIDs comes before rendering, so that an id which is made from words gives way.
func (r *renderer) claimChosenIDs() {
	for _, node := range syntax.Descendants[ast.Node](r.tree.Root) {
		var id string
		switch n := node.(type) {
		case *rawhtml.Tag:
			id = n.ID()
		case *ast.Heading:
			id = anchors.ChosenName(n)
		case *callouts.Title:
			id = calloutID(n)
		}
		if id != "" && !r.ids.Claim(id) {
			r.fail(node, r.tree.Place(node).Errorf("this page already has a #%s; give one of them another id", id))
		}
	}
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
