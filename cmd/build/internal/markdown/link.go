package markdown

import (
	"html/template"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
	"golang.org/x/net/html"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/images"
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
	return syntax.HTMLf(`<a href="%s"%s>%s</a>`, target.Address, titleAttribute(link.Title), r.children(node))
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

// HasLink reports whether the document has any link, even a bare address.
func (d *Document) HasLink() bool {
	return d.Destinations() != nil || syntax.Descendants[*ast.AutoLink](d.tree.Root) != nil
}

func (r *renderer) target(node ast.Node, destination string, image bool) Target {
	target, err := r.Hooks.Link(destination, image, r.tree.Place(node))
	r.fail(node, err)
	return target
}

func titleAttribute(words []byte) template.HTML {
	if len(words) == 0 {
		return ""
	}
	return syntax.HTMLf(` title="%s"`, unescape(words))
}

func unescape(source []byte) string {
	return string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(source))))
}

// affordLink reports whether the document has room for one more address and title.
func (r *renderer) affordLink(node ast.Node, address, title []byte) bool {
	fits, err := r.links.Add(address, title)
	r.fail(node, err)
	return fits
}

func (r *renderer) image(node ast.Node) template.HTML {
	image := node.(*ast.Image)
	if !r.affordLink(node, image.Destination, image.Title) {
		return ""
	}
	target := r.target(node, unescape(image.Destination), true)
	img := html.Token{Type: html.StartTagToken, Data: "img"}
	img = safehtml.With(img, "src", target.Address)
	img = safehtml.With(img, "alt", r.plain(node))
	if len(image.Title) > 0 {
		img = safehtml.With(img, "title", unescape(image.Title))
	}
	return template.HTML(images.Describe(img, target.Address, target.Size).String())
}
