// Package images completes an <img> tag, whether it was typed as Markdown or as HTML.
package images

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"

	"golang.org/x/net/html"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
)

// A Size is an image's own, in pixels. It is zero if it is not known.
type Size struct {
	Width, Height float64
	Fills         bool // The image has only a shape, and takes the width of its line.
}

// schemeMark ends the address of an image that GitHub shows in only one colour scheme.
var schemeMark = regexp.MustCompile(`#gh-(light|dark)-mode-only$`)

// Describe tells an image's tag of its size, and of any colour scheme that its address is for.
func Describe(img html.Token, address string, size Size) html.Token {
	if mark := schemeMark.FindStringSubmatch(address); mark != nil {
		img = safehtml.With(img, "data-scheme", mark[1])
	}
	return size.applyTo(img)
}

var typedLength = regexp.MustCompile(`^(\d{1,6}(?:\.\d+)?)(%?)`)

// applyTo gives an image both its width and its height, so that nothing moves when it arrives.
// What the author chose is kept.
func (s Size) applyTo(img html.Token) html.Token {
	if s.Width == 0 || s.Height == 0 {
		return img
	}
	width := typedLength.FindStringSubmatch(safehtml.Get(img, "width"))
	height := typedLength.FindStringSubmatch(safehtml.Get(img, "height"))
	pixels := func(length []string) (n float64) {
		if length != nil && length[2] == "" {
			n, _ = strconv.ParseFloat(length[1], 64) // The pattern matched only digits.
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
	img = safehtml.With(img, "width", rounded(s.Width))
	return safehtml.With(img, "height", rounded(s.Height))
}
