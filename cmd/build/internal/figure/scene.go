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
	*pen
	sceneData
}

func (s scene) Board() template.HTML   { return s.run("board", s.sceneData) }
func (s scene) Bars() template.HTML    { return s.run("bars", s.sceneData) }
func (s scene) Halves() template.HTML  { return s.run("halves", s.sceneData) }
func (s scene) Columns() template.HTML { return s.run("columns", s.sceneData) }

// Factor returns what an explosion multiplies by.
func (s scene) Factor() int { return s.game.Start().Factor() }

// Advice says what the columns tell the player to move.
func (s scene) Advice() template.HTML { return s.run("advice", s.sceneData) }

// LastMove says what the move did to the piles, and Story what it did to the measure too.
func (s scene) LastMove() template.HTML { return s.run("lastMove", s.sceneData) }
func (s scene) Story() template.HTML    { return s.run("story", s.sceneData) }

// frames returns scenes that are like this one, but after other moves.
func (s scene) frames(moves []int) (frames []scene) {
	for _, move := range moves {
		s.Move = move
		frames = append(frames, s)
	}
	return frames
}

// sceneData says which scene to draw, and how. Its value is what scene.js gets.
type sceneData struct {
	game   *sample.Game
	Move   int
	Finest bool // Bars are cut into the lightest stones.
	Advise bool // Columns mark the winning move.
	Width  int  // At least so many columns are shown.
}

func (d sceneData) Identity() string {
	return fmt.Sprintln(d.game.Digest, d.Move, d.Finest, d.Advise, d.Width)
}

func (d sceneData) Value() any {
	start := d.game.Start()
	scene := object{"piles": d.game.At(d.Move).Piles(), "factor": start.Factor()} // This is the Scene type of static/js/draw/board.js.
	if d.Move > 0 {
		turn := d.game.Turn(d.Move)
		scene["turn"] = object{
			"number": d.Move, "pile": turn.Move.Pile, "take": turn.Move.Take,
			"exploded": turn.Exploded(), "p": turn.Before.NonEmpty(), "measure": turn.After.Measure(),
		}
	}
	setting := object{
		"startMeasure": start.Measure(), "startP": start.NonEmpty(),
		"heaviest": new(big.Int).Mul(sample.LargestPile(start), start.Weight()),
		"finest":   d.Finest, "advise": d.Advise, "width": max(d.Width, 1),
	}
	return []object{scene, setting}
}

// roomToDouble returns the number of binary columns that a position needs, with one to spare.
func roomToDouble(pos engine.Position) int { return sample.LargestPile(pos).BitLen() + 1 }
