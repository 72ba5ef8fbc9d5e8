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
	level := r.level(node.(*ast.Heading))
	ids := r.idsOf(node.(*ast.Heading))
	words := aliases(ids[1:]) + r.children(node)
	if level > 1 {
		words += selfLink(ids[0])
	}
	attributes := syntax.HTMLf(`id="%s"`, ids[0])
	for _, a := range node.Attributes() { // Only a heading that was typed as HTML has any.
		attributes += syntax.HTMLf(` %s="%s"`, string(a.Name), a.Value)
	}
	html := syntax.HTMLf("<h%d %s>%s</h%[1]d>\n", level, attributes, words)
	if level == 1 {
		html += r.outline()
	}
	return html
}

func (r *renderer) level(heading *ast.Heading) int {
	if !r.Titled || r.number > 1 { // The page's title is elsewhere.
		return max(heading.Level, 2)
	}
	return heading.Level
}

func (r *renderer) idsOf(heading *ast.Heading) []string {
	if r.headings[heading] == nil {
		r.headings[heading] = r.ids.ForHeading(r.plain(heading), anchors.ChosenName(heading))
	}
	return r.headings[heading]
}

// outline returns the page's outline the first time that it is asked, and "" after that.
func (r *renderer) outline() template.HTML {
	if r.Outline == nil || r.number > 1 || r.outlined {
		return ""
	}
	r.outlined = true
	var sections []Section
	for _, heading := range syntax.Descendants[*ast.Heading](r.tree.Root) {
		id := r.idsOf(heading)[0] // Headings get their ids in order, since a repeated one is numbered.
		if r.level(heading) == 2 && heading.Parent() == r.tree.Root {
			sections = append(sections, Section{(&url.URL{Fragment: id}).String(), r.readable(heading)})
		}
	}
	html, err := r.Outline(sections)
	r.faults.Add(err)
	return html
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
