package figure

// A binary figure writes a position in binary columns. The reader may edit it, unless show leaves
// out the controls.
var binaryKind = kind{
	draw:    drawBinary,
	keys:    []string{"after", "show"},
	scripts: []string{"rules", "words", "figures", "piles", "draw/board", "draw/columns", "binary"},
}

var binaryTemplate = parse(`<div{{if .Controls}} class="panel"{{end}}>
{{- if .Controls}}<div class="controls handling">
<label class="grows">Piles <input type="text" data-part="piles" value="{{.Data.Piles}}" spellcheck="false" autocomplete="off"></label>
<button type="button" data-part="reset">Reset</button></div>
<p class="message" data-part="message" role="alert"></p>{{end}}
<div class="scroll" tabindex="0" data-part="columns">{{.Columns}}</div>
{{with .Advice}}<p class="sentence" data-part="advice" aria-live="polite">{{.}}</p>{{end}}
{{- if .Controls}}<div class="controls handling">
<button type="button" data-part="win" class="chief" aria-disabled="{{not .Wins}}">Make the winning move</button>
<button type="button" data-part="double">Double every pile</button></div>` + dataScript + `{{end}}</div>`)

func drawBinary(s *spec) (drawing, error) {
	move, err := s.moment()
	if err != nil {
		return drawing{}, err
	}
	shown, err := s.show("columns", "advice", "controls")
	if err != nil {
		return drawing{}, err
	}
	pos, scene := s.game.At(move), scene(s.game, move)
	advise := shown["advice"] || shown["controls"]
	options := object{"advise": advise}
	if shown["controls"] {
		options["width"] = largestPile(pos).BitLen() + 1
	}
	var p pen
	data := object{
		"Columns": p.draw("columns", scene, options), "Controls": shown["controls"], "Data": positionData(pos),
		"Wins": pos.NimSumDecides() && pos.NimSum().Sign() != 0,
	}
	if advise {
		data["Advice"] = p.draw("advice", scene)
	}
	return p.fill(drawing{still: !shown["controls"]}, binaryTemplate, data)
}
