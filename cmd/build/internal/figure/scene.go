package figure

import (
	_ "embed"
	"html/template"
	"math/big"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/js"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
	"github.com/explosive-nim/explosive-nim/engine"
)

//go:embed scene.js
var sceneGlue string

// Pictures that change under the reader's hand are drawn by the same scripts here as in the browser.
var scripts = js.New(sceneGlue, "static/js/rules.js", "static/js/words.js",
	"static/js/draw/board.js", "static/js/draw/bars.js", "static/js/draw/columns.js", "static/js/draw/trial.js")

// A pen calls the functions of scene.js, and keeps the first error.
type pen struct{ err error }

func (p *pen) draw(function string, args ...any) template.HTML {
	if p.err != nil {
		return ""
	}
	var html string
	html, p.err = scripts.Call(function, args...)
	return template.HTML(html)
}

// fill is drawing.fill, unless the pen has failed.
func (p *pen) fill(d drawing, t *template.Template, data any) (drawing, error) {
	if p.err != nil {
		return d, p.err
	}
	return d.fill(t, data)
}

// object is a JavaScript object.
type object = map[string]any

// scene returns the position after a move, as the Scene type of static/js/draw/board.js.
func scene(game *sample.Game, move int) object {
	s := object{"piles": game.At(move).Piles(), "factor": game.Start().Factor()}
	if move > 0 {
		turn := game.Turn(move)
		s["turn"] = object{
			"number": move, "pile": turn.Move.Pile, "take": turn.Move.Take,
			"exploded": turn.Exploded(), "p": turn.Before.NonEmpty(), "measure": turn.After.Measure(),
		}
	}
	return s
}

func largestPile(pos engine.Position) *big.Int { return slices.MaxFunc(pos.Piles(), (*big.Int).Cmp) }

// heaviest returns the weight of a game's heaviest pile, which is the scale of its weight bars.
func heaviest(game *sample.Game) *big.Int {
	return new(big.Int).Mul(largestPile(game.Start()), game.Start().Weight())
}
