package markdown

import (
	"cmp"
	"fmt"
	"html/template"
	"regexp"
	"slices"
	"strconv"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
	"golang.org/x/net/html"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// A Size is an image's own, in pixels. It is zero if it is not known.
type Size struct {
	Width, Height float64
	Fills         bool // it has only a shape, and takes the width of its line
}

func (r *renderer) image(node ast.Node) template.HTML {
	image := node.(*ast.Image)
	if !r.affordLink(node, image.Destination, image.Title) {
		return ""
	}
	target := r.target(node, unescape(image.Destination), true)
	img := html.Token{Type: html.StartTagToken, Data: "img", Attr: []html.Attribute{{Key: "src", Val: target.Address}, {Key: "alt", Val: r.plain(node)}}}
	if len(image.Title) > 0 {
		img = safehtml.With(img, "title", unescape(image.Title))
	}
	return template.HTML(target.describe(img).String())
}

// schemeMark ends the address of an image that GitHub shows in only one colour scheme.
var schemeMark = regexp.MustCompile(`#gh-(light|dark)-mode-only$`)

// describe tells an image's tag of its size, and of any colour scheme that it is for.
func (t Target) describe(img html.Token) html.Token {
	if mark := schemeMark.FindStringSubmatch(t.Address); mark != nil {
		img = safehtml.With(img, "data-scheme", mark[1])
	}
	return t.Size.applyTo(img)
}

var typedLength = regexp.MustCompile(`^(\d{1,6}(?:\.\d+)?)(%?)`)

// applyTo gives an image both its width and its height, so that nothing moves when it arrives. What the author chose is kept.
func (s Size) applyTo(img html.Token) html.Token {
	if s.Width == 0 || s.Height == 0 {
		return img
	}
	width, height := typedLength.FindStringSubmatch(safehtml.Get(img, "width")), typedLength.FindStringSubmatch(safehtml.Get(img, "height"))
	pixels := func(length []string) (n float64) {
		if length != nil && length[2] == "" {
			n, _ = strconv.ParseFloat(length[1], 64) // it is digits
		}
		return n
	}
	scale := cmp.Or(pixels(width)/s.Width, pixels(height)/s.Height)
	if width != nil && width[2] == "%" {
		img = safehtml.With(img, "style", "width:"+width[0])
	} else if s.Fills && scale == 0 {
		img = safehtml.With(img, "style", "width:100%")
	}
	rounded := func(length float64) string { return fmt.Sprintf("%.0f", max(1, length*cmp.Or(scale, 1))) }
	return safehtml.With(safehtml.With(img, "width", rounded(s.Width)), "height", rounded(s.Height))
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
	} else if t, ok := first.(*tag); ok && t.Data == "img" {
		return t.address()
	}
	return "", false
}

// wrappedImage is like leadingImage for a block that is only an <img> and the tags around it, as in <p align="center">.
func (d *Document) wrappedImage(node ast.Node) (destination string, found bool) {
	if !syntax.IsParagraph(node) && node.Kind() != kindHTMLBlock {
		return "", false
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if t, ok := child.(*tag); ok && t.Data == "img" {
			destination, found = t.address()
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
