package asset

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"testing"
)

func TestImageSize(t *testing.T) {
	picture := image.NewGray(image.Rect(0, 0, 40, 30))
	var asPNG, asGIF, asJPEG bytes.Buffer
	png.Encode(&asPNG, picture)
	gif.Encode(&asGIF, picture, nil)
	jpeg.Encode(&asJPEG, picture, nil)
	const turned = "\xff\xd8\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	for _, c := range [][3]string{
		{"a.png", asPNG.String(), "40 30 false"},
		{"misnamed.jpg", asPNG.String(), "40 30 false"},
		{"a.gif", asGIF.String(), "40 30 false"},
		{"a.jpg", asJPEG.String(), "40 30 false"},
		{"upright.jpg", turned + asJPEG.String()[2:], "30 40 false"},
		{"cut.png", asPNG.String()[:12], "0 0 false"},
		{"a.bmp", "BM", "0 0 false"},
		{"a.svg", `<?xml version="1.0" encoding="iso-8859-1"?><!DOCTYPE svg><svg width="30pt" height="1in"><g/></svg>`, "40 96 false"},
		{"a.SVG", "\ufeff" + `<svg width="80" viewBox="0,0,4,3"/>`, "80 60 false"},
		{"a.svg", `<svg width="100%" viewBox="-5 -5 40 30"/>`, "40 30 true"},
		{"a.svg", `<svg/>`, "0 0 false"},
	} {
		if got := fmt.Sprint(ImageSize(c[0], []byte(c[1]))); got != c[2] {
			t.Errorf("%s %.40q: got %s, want %s", c[0], c[1], got, c[2])
		}
	}
}
