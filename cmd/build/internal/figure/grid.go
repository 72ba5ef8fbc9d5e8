package figure

import (
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/engine"
)

// A grid shows who wins as two piles vary, by exhaustive search, and stars each position where the
// nim-sum says otherwise. With a game, it has that game's factor, and its piles but the last two.
type grid struct {
	Fixed string // These piles do not vary. There may be none.
	Rows  square[gridCell]

	FalseWins, FalseLosses int // These count the nim-sum's wrong predictions.
}

type gridCell struct{ Won, Differs bool }

func drawGrid(s *subject) drawing {
	g, err := searchGrid(s.squareSearch())
	s.fail(err)
	return drawing{data: g}
}

var searchGrid = memo.Func(func(q squareSearch) (g grid, err error) {
	var fixed []int
	if q.game != nil && q.game.Start().Len() > 2 {
		piles, small := sample.SmallPiles(q.game.Start())
		if !small {
			return g, errTooLarge
		}
		fixed = piles[:len(piles)-2]
		g.Fixed = sample.PileList(engine.Of(fixed...)).Text
	}
	solver := q.solver()
	g.Rows, err = fillSquare(q.size, func(a, b int) (gridCell, error) {
		piles := append(slices.Clip(fixed), a, b)
		won, err := solver.MoverWins(piles...)
		differs := won != (engine.Of(piles...).NimSum().Sign() != 0)
		if differs && won {
			g.FalseLosses++
		} else if differs {
			g.FalseWins++
		}
		return gridCell{won, differs}, err
	})
	return g, err
})
