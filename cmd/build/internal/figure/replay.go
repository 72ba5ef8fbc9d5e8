package figure

import (
	"cmp"
	"html/template"
)

// A replay lets the reader step through a game, with several pictures of it following.
var replayKind = kind{
	draw:    drawReplay,
	keys:    []string{"show", "after"},
	scripts: []string{"rules", "words", "figures", "draw/board", "draw/bars", "draw/columns", "series", "plot", "replay"},
}

var replayTemplate = parse(`{{with .Strip}}<div{{if $.Record}} class="without-handling"{{end}}>{{.}}</div>{{end -}}
{{if or .Record (not .Strip)}}<div class="panel{{if .Strip}} handling{{end}}">
{{if .Record}}<div class="controls handling">
<button type="button" data-part="back" aria-disabled="{{eq .Move 0}}">Back</button>
<button type="button" data-part="next" class="chief" aria-disabled="{{eq .Move .Moves}}">Next move</button>
<button type="button" data-part="play" class="steady">Play</button>
<input type="range" data-part="move" min="0" max="{{.Moves}}" value="{{.Move}}" aria-label="Move number" autocomplete="off">
<span class="count"><span data-part="count">{{int .Move}}</span> of {{int .Moves}}</span>
</div>
{{end}}<p class="sentence" data-part="sentence" aria-live="polite">{{.Sentence}}</p>
<div class="views">
{{- with .Views.board}}<div data-part="board">{{.}}</div>{{end}}
{{- with .Views.bars}}<div data-part="bars">{{.}}</div>{{end}}
{{- with .Views.binary}}<div class="scroll" tabindex="0" data-part="columns">{{.}}</div>{{end -}}
</div>
{{.Plot}}</div>{{end}}` + recordMark)

func drawReplay(s *spec) (drawing, error) {
	shown, showErr := s.show("board", "bars", "binary", "measure", "stones")
	move, moveErr := s.moment()
	if err := cmp.Or(showErr, moveErr); err != nil {
		return drawing{}, err
	}
	d, record, err := s.recorded()
	if err != nil {
		return d, err
	}
	if d, err = d.addPlot(s, shown); err != nil {
		return d, err
	}
	views := func(p *pen, scene object) map[string]template.HTML {
		views := map[string]template.HTML{}
		if shown["board"] {
			views["board"] = p.draw("board", scene)
		}
		if shown["bars"] {
			views["bars"] = p.draw("bars", scene, heaviest(s.game))
		}
		if shown["binary"] {
			views["binary"] = p.draw("columns", scene, object{"width": largestPile(s.game.Start()).BitLen() + 1})
		}
		return views
	}
	var p pen
	scene := scene(s.game, move)
	data := object{
		"Move": move, "Moves": s.game.Len(), "Views": views(&p, scene), "Plot": d.body, "Record": record,
		"Sentence": p.draw("tell", scene, s.game.Start().Measure()),
	}
	// Where nothing can be stepped through, a plot still shows the whole game. Without one, a strip does.
	if !d.plots {
		strip, err := drawStrip(s.game, spread(s.game.Len()), func(p *pen, scene object) template.HTML {
			v := views(p, scene)
			return "<div>" + v["board"] + v["bars"] + v["binary"] + "</div>"
		})
		if err != nil {
			return d, err
		}
		data["Strip"] = strip.body
	}
	d.wide = true
	return p.fill(d, replayTemplate, data)
}

// spread picks the start and every move of a short game, or moves evenly spaced through a long one.
func spread(length int) []int {
	gaps := min(length, mostFrames-1)
	moves := []int{0}
	for i := 1; i <= gaps; i++ {
		moves = append(moves, i*length/gaps)
	}
	return moves
}
