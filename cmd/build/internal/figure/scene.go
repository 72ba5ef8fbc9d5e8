package figure

import (
	"context"
	"encoding/json"
	"html/template"
	"math/big"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/js"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/engine"
)

// A scriptRunner runs the drawing scripts for one build.
type scriptRunner struct {
	ctx     context.Context
	scripts *js.Program
}

// A scene is a game after a move. Templates call its methods for the pictures that they want.
type scene struct {
	runner scriptRunner
	game   *sample.Game
	Move   int
	sceneOptions
}

// sceneOptions say how a scene is drawn.
type sceneOptions struct {
	Finest bool // bars are cut into the lightest stones
	Advise bool // columns mark the winning move
	Width  int  // the fewest columns to show
}

func (s scene) Board() (template.HTML, error)   { return s.draw("board") }
func (s scene) Bars() (template.HTML, error)    { return s.draw("bars") }
func (s scene) Halves() (template.HTML, error)  { return s.draw("halves") }
func (s scene) Columns() (template.HTML, error) { return s.draw("columns") }

// Factor returns what an explosion multiplies by.
func (s scene) Factor() int { return s.game.Start().Factor() }

// Advice says what the columns tell the player to move.
func (s scene) Advice() (template.HTML, error) { return s.draw("advice") }

// LastMove says what the move did to the piles, and Story what it did to the measure too.
func (s scene) LastMove() (template.HTML, error) { return s.draw("lastMove") }
func (s scene) Story() (template.HTML, error)    { return s.draw("story") }

func (s scene) draw(function string) (template.HTML, error) {
	return drawScene(s.runner.ctx, sceneCall{s.runner.scripts, function, s.game, s.Move, s.sceneOptions})
}

// parts are those that a drawing script notes in its picture, through static/js/draw/parts.js.
type parts []string

// Shows reports whether the picture has a part.
func (p parts) Shows(part string) bool { return slices.Contains(p, part) }

func (s scene) parts(function string) parts {
	list, _ := s.draw(function) // Drawing the picture itself reports any failure.
	return strings.Split(string(list), ",")
}

type sceneCall struct {
	scripts  *js.Program
	function string // in scene.js
	game     *sample.Game
	move     int
	options  sceneOptions
}

// object is a JavaScript object.
type object = map[string]any

var drawScene = memo.Work(func(ctx context.Context, c sceneCall) (template.HTML, error) {
	start := c.game.Start()
	piles := c.game.At(c.move).Piles()
	scene := object{"piles": piles, "factor": start.Factor()} // the Scene type of static/js/draw/board.js
	if c.move > 0 {
		turn := c.game.Turn(c.move)
		scene["turn"] = object{
			"number": c.move, "pile": turn.Move.Pile, "take": turn.Move.Take,
			"exploded": turn.Exploded(), "p": turn.Before.NonEmpty(), "measure": turn.After.Measure(),
		}
	}
	setting := object{
		"startMeasure": start.Measure(), "startP": start.NonEmpty(), "heaviest": new(big.Int).Mul(largestPile(start), start.Weight()),
		"finest": c.options.Finest, "advise": c.options.Advise, "width": max(c.options.Width, 1),
	}
	html, err := c.scripts.CallUntil(ctx, c.function, scene, setting)
	return template.HTML(html), err
})

// script calls a function of the drawing scripts, such as "blocks.draw", with arguments that JSON can carry.
// A gameData arrives as a Game, with its moves played.
func (s *subject) script(function string, args ...any) (template.HTML, error) {
	return s.call("call", function, args)
}

// parts is like script, but returns the parts that the function notes, and not its picture.
func (s *subject) parts(function string, args ...any) parts {
	list, _ := s.call("callParts", function, args) // Drawing the picture itself reports any failure.
	return strings.Split(string(list), ",")
}

func (s *subject) call(through, function string, args []any) (template.HTML, error) {
	data, err := json.Marshal(args)
	if err != nil {
		return "", err
	}
	return callScript(s.runner.ctx, scriptCall{s.runner.scripts, through, function, string(data)})
}

type scriptCall struct {
	scripts                 *js.Program
	through, function, args string // The first is a function in scene.js.
}

var callScript = memo.Work(func(ctx context.Context, c scriptCall) (template.HTML, error) {
	html, err := c.scripts.CallUntil(ctx, c.through, c.function, c.args)
	return template.HTML(html), err
})

func largestPile(pos engine.Position) *big.Int { return slices.MaxFunc(pos.Piles(), (*big.Int).Cmp) }

// roomToDouble returns the number of binary columns that a position needs, with one to spare.
func roomToDouble(pos engine.Position) int { return largestPile(pos).BitLen() + 1 }
