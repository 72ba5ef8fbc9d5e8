package figure

import (
	"html/template"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/engine"
)

// A table lists a game's start, as move 0, and its moves.
type table struct {
	Rows           []tableRow
	Ends           int // Of a long game, only so many of the first and last moves are listed.
	Piles, NimSums bool
	Explodes       bool // The factor is not 1.
}

type tableRow struct {
	engine.Turn
	Pile    int // Piles count from 1.
	Piles   template.HTML
	Resumes bool // Moves are left out before this one.
}

func drawTable(s *subject) drawing {
	return drawing{data: listMoves(s.Game), wide: true}
}

func listMoves(game *sample.Game) table {
	const ends = 15
	start := game.Start()
	t := table{Piles: start.Len() <= 6, NimSums: start.NimSumDecides() || start.Len() <= 64, Explodes: start.Factor() > 1}
	for move := 0; move <= game.Len(); move++ {
		row := tableRow{Turn: engine.Turn{After: start}}
		if game.Len() > 3*ends && move == ends+1 {
			move = game.Len() - ends + 1
			row.Resumes = true
			t.Ends = ends
		}
		if move > 0 {
			row.Turn = game.Turn(move)
		}
		row.Pile = row.Move.Pile + 1
		if t.Piles {
			row.Piles = sample.PileList(row.After).HTML
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}
