package asset

import (
	"bytes"
	"encoding/xml"
	"regexp"
	"strconv"
	"strings"

	"github.com/bep/imagemeta"
	"golang.org/x/net/html/charset"
)

var imageFormats = map[string]imagemeta.ImageFormat{
	"image/png": imagemeta.PNG, "image/jpeg": imagemeta.JPEG, "image/gif": imagemeta.GIF, "image/webp": imagemeta.WebP, "image/avif": imagemeta.AVIF,
}

// ImageSize returns the size at which browsers show an image, in pixels, or 0 if that cannot be told.
// An image that fills its line has only a shape.
func ImageSize(name string, data []byte) (width, height float64, fills bool) {
	kind := mediaType(name, data)
	if kind == "image/svg+xml" {
		return svgSize(data)
	}
	sideways := false                              // A phone saves an upright photograph on its side.
	meta, _ := imagemeta.Decode(imagemeta.Options{ // What cannot be read has no size.
		R: bytes.NewReader(data), ImageFormat: imageFormats[kind], Sources: imagemeta.CONFIG | imagemeta.EXIF,
		HandleTag: func(tag imagemeta.TagInfo) error {
			if turn, ok := tag.Value.(uint16); ok && tag.Tag == "Orientation" && kind == "image/jpeg" {
				sideways = turn >= 5
			}
			return nil
		},
	})
	width, height = float64(meta.ImageConfig.Width), float64(meta.ImageConfig.Height)
	if sideways {
		return height, width, false
	}
	return width, height, false
}

var (
	svgLength = regexp.MustCompile(`^\s*([\d.]+)([a-z%]*)`)
	pixelsPer = map[string]float64{"": 1, "px": 1, "pt": 96. / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16, "ex": 8}
)

func svgSize(data []byte) (width, height float64, fills bool) {
	var root struct {
		Width  string `xml:"width,attr"`
		Height string `xml:"height,attr"`
		Box    string `xml:"viewBox,attr"`
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.Strict, decoder.CharsetReader = false, charset.NewReaderLabel
	_ = decoder.Decode(&root) // What cannot be read has no size.
	pixels := func(length string) float64 {
		parts := svgLength.FindStringSubmatch(length)
		if parts == nil {
			return 0
		}
		n, _ := strconv.ParseFloat(parts[1], 64)
		return n * pixelsPer[parts[2]]
	}
	width, height = pixels(root.Width), pixels(root.Height)
	box := strings.Fields(strings.ReplaceAll(root.Box, ",", " "))
	if width > 0 && height > 0 || len(box) != 4 || pixels(box[2]) == 0 || pixels(box[3]) == 0 {
		return width, height, false
	}
	switch shape := pixels(box[2]) / pixels(box[3]); {
	case width > 0:
		return width, width / shape, false
	case height > 0:
		return height * shape, height, false
	}
	return pixels(box[2]), pixels(box[3]), true
}
