package markdown

import (
	"cmp"
	"html/template"
	"net/url"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/anchors"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/callouts"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// An Item is something that gets a number: a result, a figure, or a line of a displayed formula.
type Item struct {
	Key    Key
	Kind   string       // Kind is one of callouts.Results, "Figure" or "Equation".
	Names  []fault.Name // The item may be cited by any of these.
	Spare  string       // Spare is a further name, which gives way to any that an author chose.
	Tag    string       // Tag is the author's own, in place of a number.
	Figure *Figure
}

// A Key identifies an item.
type Key struct {
	node ast.Node
	line int
}

// A Label is what an item has been given.
type Label struct {
	Kind, Number string
	IDs          []string
	Figure       *Figure // Figure is nil for any other item.
}

// cited returns the number as a sentence has it.
func (l Label) cited() string {
	if l.Kind == "Equation" {
		return "(" + l.Number + ")"
	}
	return l.Number
}

// Items lists what the document has to number, in order. A result is named by its {#id} and its title, which may
// quote values.
func (d *Document) Items(values Values) (items []Item) {
	r := &renderer{Page: &Page{Values: values}, Document: d}
	for _, node := range syntax.Descendants[ast.Node](d.tree.Root) {
		switch n := node.(type) {
		case *Figure:
			items = append(items, Item{Key: Key{node: n}, Kind: "Figure", Figure: n, Spare: n.imageName()})
		case *callouts.Title:
			if !n.IsResult() {
				continue
			}
			item := Item{Key: Key{node: n}, Kind: n.Word()}
			if title := strings.TrimSpace(r.plain(n)); title != "" {
				item.Spare = anchors.Slug(title)
			}
			if name := cmp.Or(anchors.ChosenName(n), item.Spare); name != "" {
				item.Names = []fault.Name{{Text: name, Place: d.tree.Place(n.Parent())}}
			}
			items = append(items, item)
		}
		if formulas.IsDisplayed(d.tree, node) {
			for i, line := range formulas.NumberedLines(formulas.TeX(d.tree, node)) {
				items = append(items, Item{Key: Key{node, i}, Kind: "Equation", Names: line.Labels, Tag: line.Tag})
			}
		}
	}
	return items
}

// A Citable is a labelled item, as a citation shows it.
type Citable struct {
	HTML    template.HTML
	HasMath bool
}

// remember notes the markup that some ids lead to. It takes the page's count of formulas from before that was rendered.
func (page *Page) remember(ids []string, html template.HTML, formulasBefore int) template.HTML {
	if page.Statements == nil {
		page.Statements = map[string]Citable{}
	}
	for _, id := range ids {
		page.Statements[id] = Citable{html, page.formulas > formulasBefore}
	}
	return html
}

// aliases returns empty elements for the further ids of the element that holds them.
func aliases(ids []string) (html template.HTML) {
	for _, id := range ids {
		html += syntax.HTMLf(`<span class="alias" id="%s"></span>`, id)
	}
	return html
}

// selfLink lets a reader point at a heading or a result, and take its address.
// It is hidden from screen readers, which would otherwise end every heading with it.
func selfLink(id string) template.HTML {
	return syntax.HTMLf(`<a class="self" href="%s" aria-hidden="true" tabindex="-1"></a>`, (&url.URL{Fragment: id}).String())
}
