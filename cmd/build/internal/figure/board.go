package figure

import (
	"html/template"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// A board shows the stones after each of a few moves.
var boardKind = kind{draw: drawBoard, keys: []string{"after"}}

func drawBoard(s *spec) (drawing, error) {
	return drawStrip(s, func(p *pen, scene object) template.HTML { return p.draw("board", scene) })
}

var stripTemplate = parse(`<div class="strip">{{range .}}<div class="frame">{{.Picture}}
{{- if gt (len $) 1}}<p class="told"><b>{{.Heading}}</b> {{.Words}}</p>{{end}}</div>{{end}}</div>`)

// drawStrip draws a picture for each move in after, with the move told beneath it.
func drawStrip(s *spec, picture func(*pen, object) template.HTML) (drawing, error) {
	moves, err := s.moments(12)
	if err != nil {
		return drawing{}, err
	}
	type frame struct {
		Heading        string
		Picture, Words template.HTML
	}
	var p pen
	var frames []frame
	for _, move := range moves {
		scene := scene(s.game, move)
		f := frame{Heading: "The start.", Picture: picture(&p, scene)}
		if move > 0 {
			f.Heading, f.Words = "Move "+number.Int(move)+".", p.draw("move", scene)
		}
		frames = append(frames, f)
	}
	return p.fill(drawing{wide: len(frames) > 2}, stripTemplate, frames)
}
