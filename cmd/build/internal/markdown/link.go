package markdown

import (
	"html/template"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
)

func (p *passage) link(node ast.Node) template.HTML {
	link := node.(*ast.Link)
	if !p.affordLink(node, link.Destination, link.Title) {
		return ""
	}
	target := p.target(node, unescape(link.Destination), false)
	if target.Label != nil {
		return p.citation(link, target)
	}
	return markup(`<a href="%s"%s>%s</a>`, target.Address, title(link.Title), p.children(node))
}

// Destinations returns where the document's links lead, in order.
func (d *Document) Destinations() (all []string) {
	for _, node := range descendants[ast.Node](d.root) {
		if link, ok := node.(*ast.Link); ok {
			all = append(all, unescape(link.Destination))
		} else if t, ok := node.(*tag); ok && safehtml.Has(t.Token, "href") {
			all = append(all, safehtml.Get(t.Token, "href"))
		}
	}
	return all
}

func (p *passage) target(node ast.Node, destination string, image bool) Target {
	target, err := p.Hooks.Link(destination, image, p.place(node))
	p.fail(node, err)
	return target
}

func title(words []byte) template.HTML {
	if len(words) == 0 {
		return ""
	}
	return markup(` title="%s"`, unescape(words))
}

func unescape(source []byte) string {
	return string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(source))))
}

// unusedFootnotes warns of footnotes that goldmark is about to drop.
type unusedFootnotes struct{}

func (unusedFootnotes) Transform(document *ast.Document, _ text.Reader, pc parser.Context) {
	r := readingOf(pc)
	for _, note := range descendants[*east.Footnote](document) {
		if note.Index < 0 {
			r.warn(r.place(note), "nothing refers to this footnote, so it is left out; "+
				"write [^%s] where it belongs, or rename it if another has that name", note.Ref)
		}
	}
}
