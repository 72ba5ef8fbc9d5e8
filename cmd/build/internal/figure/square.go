package figure

import (
	"errors"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/engine"
)

// A square has a cell for each pair of pile sizes, from 0 up.
type square[Cell any] [][]Cell

// A squareSearch is what a square is found from. The game may be nil.
type squareSearch struct {
	game *sample.Game
	size int
}

// squareSearch reads the key size. If that is at fault, the search is of the empty position alone.
func (s *subject) squareSearch() squareSearch {
	size := s.number("size", 1, 15, 7)
	if s.failure != nil {
		return squareSearch{}
	}
	return squareSearch{s.Game, size}
}

// fitsSquare refuses a game whose search is too long. The only way to know is to search, which runs no script.
func fitsSquare(draw func(*subject) drawing) func(*subject) error {
	return func(s *subject) error {
		if s.squareSearch(); s.failure != nil {
			return nil // Drawing reports a bad size, which no other game would mend.
		}
		draw(s)
		return s.failure
	}
}

func (q squareSearch) solver() *engine.Solver {
	if q.game == nil {
		return engine.NewSolver(engine.Doubling, engine.SearchBudget)
	}
	return engine.NewSolver(q.game.Start().Factor(), engine.SearchBudget)
}

var errTooLarge = errors.New("this figure's search is past the limit of " + sample.SearchLimit + "; use a smaller size or a smaller game")

func fillSquare[Cell any](size int, search func(a, b int) (Cell, error)) (square[Cell], error) {
	rows := make(square[Cell], size+1)
	for a := range rows {
		for b := range rows {
			cell, err := search(a, b)
			if err != nil {
				return nil, errTooLarge
			}
			rows[a] = append(rows[a], cell)
		}
	}
	return rows, nil
}
