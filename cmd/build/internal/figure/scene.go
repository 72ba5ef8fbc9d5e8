package figure

import (
	_ "embed"
	"fmt"
	"html/template"
	"math/big"
	"slices"
	"strconv"
	"strings"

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

// gameData is the GameData type of static/js/figures.js.
type gameData struct {
	Piles  string `json:"piles"`
	Factor int    `json:"factor"`
	Moves  string `json:"moves,omitempty"`
}

const dataScript = `<script type="application/json" data-part="game">{{.Data}}</script>`

func positionData(pos engine.Position) gameData {
	if pos.Len() > 8 && sample.Consecutive(pos) {
		return gameData{Piles: fmt.Sprintf("%v..%v", pos.Pile(0), pos.Pile(pos.Len()-1)), Factor: pos.Factor()}
	}
	return gameData{Piles: strings.ReplaceAll(pos.String(), ",", ", "), Factor: pos.Factor()}
}

// movesData packs a game for the browser to replay. Doubling gives most amounts a long tail of
// binary zeros, and counting those keeps the puzzle's moves to a few bytes each.
func movesData(game *sample.Game) gameData {
	moves := make([]string, game.Len())
	for i := range moves {
		move := game.Move(i)
		moves[i] = strconv.Itoa(move.Pile)
		if twos := move.Take.TrailingZeroBits(); game.Points[i+1].Exploded {
			continue
		} else if twos > 16 {
			moves[i] += fmt.Sprintf(":%v:%d", new(big.Int).Rsh(move.Take, twos), twos)
		} else {
			moves[i] += ":" + move.Take.String()
		}
	}
	data := positionData(game.Start())
	data.Moves = strings.Join(moves, " ")
	return data
}
