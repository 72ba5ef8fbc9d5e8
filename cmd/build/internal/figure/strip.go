package figure

import (
	"html/template"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
)

const mostFrames = 12

var stripTemplate = parse(`<div class="strip">{{range .}}<div class="frame">{{.Picture}}
{{- if gt (len $) 1}}<p class="told"><b>{{.Heading}}</b> {{.Words}}</p>{{end}}</div>{{end}}</div>`)

// drawStrip draws a picture of the game after each of some moves, with the move told beneath it.
func drawStrip(game *sample.Game, moves []int, picture func(*pen, object) template.HTML) (drawing, error) {
	type frame struct {
		Heading        string
		Picture, Words template.HTML
	}
	var p pen
	var frames []frame
	for _, move := range moves {
		scene := scene(game, move)
		f := frame{Heading: "The start.", Picture: picture(&p, scene)}
		if move > 0 {
			f.Heading, f.Words = "Move "+number.Int(move)+".", p.draw("move", scene)
		}
		frames = append(frames, f)
	}
	return p.fill(drawing{wide: len(frames) > 2}, stripTemplate, frames)
}
