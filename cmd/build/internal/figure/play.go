package figure

import (
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/plot"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
)

// A play figure is a game against a perfect opponent. The games in offer get a button each.
var playKind = kind{
	draw:     drawPlay,
	keys:     []string{"show", "offer"},
	scripts:  []string{"rules", "words", "figures", "piles", "draw/board", "draw/columns", "series", "plot", "hand", "setup", "play"},
	usesSite: true,
}

var playTemplate = parse(`<div class="panel">
<div class="views"><div data-part="board">{{.Board}}</div>
{{- with .Columns}}<div class="scroll" tabindex="0" data-part="columns">{{.}}</div>{{end}}</div>
<p class="sentence without-handling"><span class="alpha">Alpha</span> is to move. Lay these piles out with coins, or open this page with JavaScript on to play here.</p>
<div class="handling">
<p class="sentence" data-part="status" aria-live="polite"><b>Your move, <span class="alpha">Alpha</span>.</b> Pick a stone to take it with all those above it, or use the boxes below.</p>
<form class="controls" data-part="move" novalidate autocomplete="off">
<label>Pile <input type="number" data-part="pile" min="1" max="{{.Piles}}" value="{{.First}}"></label>
<label>take <input type="text" inputmode="numeric" data-part="amount" value="1"></label>
<button class="chief" data-part="take">Take</button>
<button type="button" data-part="all">Take all</button>
</form>
<p class="message" data-part="move-message" role="alert"></p>
<div class="controls">
<button type="button" data-part="hint">Hint</button>
<button type="button" data-part="undo" aria-disabled="true">Undo</button>
<button type="button" data-part="again">Start again</button>
<button type="button" data-part="rush" title="Play on to the end, emptying the largest pile on each of your turns">Fast-forward</button>
</div>
<div class="advice" data-part="advice" aria-live="polite"></div>
</div><div class="handling extras">
<details{{if .Measure}} open{{end}}><summary>Plot the game</summary><p class="tally" data-part="tally"><i class="measure">M</i> = {{number .M}}</p>{{.Plot}}</details>
<details data-part="choose"{{if .Offers}} open{{end}}><summary>Choose the piles, and who starts</summary>
<form class="controls" data-part="setup" autocomplete="off">
<label class="grows">Piles <input type="text" data-part="piles" value="{{.Data.Piles}}" spellcheck="false" autocapitalize="off"></label>
<label>First move <select data-part="first"><option value="you">You</option><option value="opponent">Opponent</option></select></label>
<button class="chief">Start</button>
</form>
<p class="message" data-part="setup-message" role="alert"></p>
<div class="controls">{{range .Offers}}<button type="button" data-piles="{{.Piles}}">{{.Label}}</button> {{end}}<a data-part="link" href="#">Copy a link to this start</a> <span class="copied" data-part="copied" role="status"></span></div>
</details>
</div></div>` + dataScript)

func drawPlay(s *spec) (drawing, error) {
	shown, err := s.show("board", "binary", "measure")
	if err != nil {
		return drawing{}, err
	}
	blank, err := plot.Blank()
	if err != nil {
		return drawing{}, err
	}
	start := s.game.Start()
	var offers []object
	for _, node := range s.keys["offer"].Words() {
		game, err := s.gameNamed(node)
		if err != nil {
			return drawing{}, err
		}
		offers = append(offers, object{"Piles": positionData(game.Start()).Piles, "Label": sample.PileList(game.Start()).HTML})
	}
	first := 0
	for start.Pile(first).Sign() == 0 {
		first++
	}
	var p pen
	scene := scene(s.game, 0)
	data := object{
		"Board": p.draw("board", scene), "Piles": start.Len(), "First": first + 1, "Offers": offers,
		"Measure": shown["measure"], "M": start.Measure(), "Plot": blank, "Data": positionData(start),
	}
	if shown["binary"] {
		data["Columns"] = p.draw("columns", scene)
	}
	return p.fill(drawing{plots: true, wide: shown["binary"]}, playTemplate, data)
}
