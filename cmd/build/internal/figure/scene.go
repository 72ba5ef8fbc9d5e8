package figure

import (
	"fmt"
	"html/template"
	"math/big"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/engine"
)

// A scene is a game after a move. Templates call its methods for the pictures that they want.
type scene struct {
	runner scriptRunner
	game   *sample.Game
	Move   int
	sceneOptions
}

// sceneOptions say how a scene is drawn.
type sceneOptions struct {
	Finest bool // Bars are cut into the lightest stones.
	Advise bool // Columns mark the winning move.
	Width  int  // At least so many columns are shown.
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
	p, err := s.picture(function)
	return p.HTML, err
}

// picture takes the name of a function among the scenes in scene.js.
func (s scene) picture(function string) (picture, error) {
	return s.runner.run(function, sceneData{s.game, s.Move, s.sceneOptions})
}

// sceneData is a scene as scene.js gets it.
type sceneData struct {
	game    *sample.Game
	move    int
	options sceneOptions
}

func (d sceneData) Identity() string { return fmt.Sprint(d.game.Digest, " ", d.move, d.options) }

func (d sceneData) Value() any {
	start := d.game.Start()
	scene := object{"piles": d.game.At(d.move).Piles(), "factor": start.Factor()} // This is the Scene type of static/js/draw/board.js.
	if d.move > 0 {
		turn := d.game.Turn(d.move)
		scene["turn"] = object{
			"number": d.move, "pile": turn.Move.Pile, "take": turn.Move.Take,
			"exploded": turn.Exploded(), "p": turn.Before.NonEmpty(), "measure": turn.After.Measure(),
		}
	}
	setting := object{
		"startMeasure": start.Measure(), "startP": start.NonEmpty(),
		"heaviest": new(big.Int).Mul(sample.LargestPile(start), start.Weight()),
		"finest":   d.options.Finest, "advise": d.options.Advise, "width": max(d.options.Width, 1),
	}
	return []object{scene, setting}
}

// roomToDouble returns the number of binary columns that a position needs, with one to spare.
func roomToDouble(pos engine.Position) int { return sample.LargestPile(pos).BitLen() + 1 }
