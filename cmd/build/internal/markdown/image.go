package markdown

import (
	"html/template"
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
	"golang.org/x/net/html"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/images"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/rawhtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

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

// leadingImage returns the destination of the image that starts a paragraph, by itself or inside a link.
func leadingImage(node ast.Node) (destination string, found bool) {
	if !syntax.IsParagraph(node) {
		return "", false
	}
	first := node.FirstChild()
	if link, ok := first.(*ast.Link); ok && link.ChildCount() == 1 {
		first = link.FirstChild()
	}
	if image, ok := first.(*ast.Image); ok {
		return unescape(image.Destination), true
	} else if t, ok := first.(*rawhtml.Tag); ok && t.Data == "img" {
		return t.Address()
	}
	return "", false
}

// wrappedImage is like leadingImage for a block that is only an <img> and the tags around it, as in <p align="center">.
func (d *Document) wrappedImage(node ast.Node) (destination string, found bool) {
	if !syntax.IsParagraph(node) && node.Kind() != rawhtml.KindBlock {
		return "", false
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if t, ok := child.(*rawhtml.Tag); ok && t.Data == "img" {
			destination, found = t.Address()
		} else if !d.isSpace(child) && (!ok || !slices.Contains([]string{"a", "div", "p", "picture", "source"}, t.Data)) {
			return "", false
		}
	}
	return destination, found
}

func (d *Document) isSpace(node ast.Node) bool {
	words, ok := node.(*ast.Text)
	return ok && util.IsBlank(words.Value(d.tree.Bytes))
}
