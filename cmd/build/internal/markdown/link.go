package markdown

import (
	"html/template"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/advice"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/rawhtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

func (r *renderer) link(node ast.Node) template.HTML {
	link := node.(*ast.Link)
	if !r.affordLink(node, link.Destination, link.Title) {
		return ""
	}
	target := r.target(node, unescape(link.Destination), false)
	if target.Label != nil {
		return r.citation(link, target)
	}
	return syntax.HTMLf(`<a href="%s"%s>%s</a>`, target.Address, title(link.Title), r.children(node))
}

// Destinations returns where the document's links lead, in order.
func (d *Document) Destinations() (all []string) {
	for _, node := range syntax.Descendants[ast.Node](d.tree.Root) {
		if link, ok := node.(*ast.Link); ok {
			all = append(all, unescape(link.Destination))
		} else if t, ok := node.(*rawhtml.Tag); ok && safehtml.Has(t.Token, "href") {
			all = append(all, safehtml.Get(t.Token, "href"))
		}
	}
	return all
}

func (r *renderer) target(node ast.Node, destination string, image bool) Target {
	target, err := r.Hooks.Link(destination, image, r.tree.Place(node))
	r.fail(node, err)
	return target
}

func title(words []byte) template.HTML {
	if len(words) == 0 {
		return ""
	}
	return syntax.HTMLf(` title="%s"`, unescape(words))
}

func unescape(source []byte) string {
	return string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(source))))
}

// unusedFootnotes warns of footnotes that goldmark is about to drop.
type unusedFootnotes struct{}

func (unusedFootnotes) Transform(document *ast.Document, _ text.Reader, pc parser.Context) {
	r := readingOf(pc)
	for _, note := range syntax.Descendants[*east.Footnote](document) {
		if note.Index < 0 {
			r.state.Warn(r.tree.Place(note), "nothing refers to this footnote, so it is left out; "+
				"write [^%s] where it belongs, or rename it if another has that name", note.Ref)
		}
	}
}

// PathAdvice is the mend for an address that another generator would have filled in.
const PathAdvice = advice.WritePath
