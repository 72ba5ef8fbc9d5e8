package figure

import "cmp"

// A replay lets the reader step through a game, with several pictures of it following.
var replayKind = kind{
	draw:    drawReplay,
	keys:    []string{"show", "after"},
	scripts: []string{"rules", "words", "figures", "draw/board", "draw/bars", "draw/columns", "series", "plot", "replay"},
}

var replayTemplate = parse(`<div class="panel">
<div class="controls handling">
<button type="button" data-part="back" aria-disabled="{{eq .Move 0}}">Back</button>
<button type="button" data-part="next" class="chief" aria-disabled="{{eq .Move .Moves}}">Next move</button>
<button type="button" data-part="play" class="steady">Play</button>
<input type="range" data-part="move" min="0" max="{{.Moves}}" value="{{.Move}}" aria-label="Move number" autocomplete="off">
<span class="count"><span data-part="count">{{int .Move}}</span> of {{int .Moves}}</span>
</div>
<p class="sentence" data-part="sentence" aria-live="polite">{{.Sentence}}</p>
<div class="views">
{{- with .Board}}<div data-part="board">{{.}}</div>{{end}}
{{- with .Bars}}<div data-part="bars">{{.}}</div>{{end}}
{{- with .Columns}}<div class="scroll" tabindex="0" data-part="columns">{{.}}</div>{{end -}}
</div>
{{.Plot}}</div>` + dataScript)

func drawReplay(s *spec) (drawing, error) {
	shown, showErr := s.show("board", "bars", "binary", "measure", "stones")
	move, moveErr := s.moment()
	if err := cmp.Or(showErr, moveErr); err != nil {
		return drawing{}, err
	}
	d, err := drawPlot(s, shown)
	if err != nil {
		return d, err
	}
	var p pen
	scene := scene(s.game, move)
	data := object{
		"Move": move, "Moves": s.game.Len(), "Plot": d.body, "Data": movesData(s.game),
		"Sentence": p.draw("tell", scene, s.game.Start().Measure()),
	}
	if shown["board"] {
		data["Board"] = p.draw("board", scene)
	}
	if shown["bars"] {
		data["Bars"] = p.draw("bars", scene, heaviest(s.game))
	}
	if shown["binary"] {
		data["Columns"] = p.draw("columns", scene, object{"width": largestPile(s.game.Start()).BitLen() + 1})
	}
	d.wide = true
	return p.fill(d, replayTemplate, data)
}
