package engine

import (
	"math/big"
)

// SearchBudget is the number of steps that a position, or a [Perfect] strategy for each move,
// may spend on search where the nim-sum does not decide.
const SearchBudget = 5_000_000

func (pos Position) newSolver() *Solver {
	return NewSolver(pos.Factor(), SearchBudget)
}

// searchWins returns the first limit winning moves, or all of them if limit is negative.
func (pos Position) searchWins(solver *Solver, limit int) ([]Move, error) {
	var wins []Move
	for n := range pos.p {
		i := pos.row.nthNonEmpty(n).index
		for take := big.NewInt(1); take.Cmp(pos.Pile(i)) <= 0; take = new(big.Int).Add(take, one) {
			next, _ := pos.Play(Move{i, take}) // legal by the loop's bounds
			piles, err := next.smallPiles()
			if err != nil {
				return nil, err
			}
			opponentWins, err := solver.MoverWins(piles...)
			if err != nil {
				return nil, err
			}
			if !opponentWins {
				wins = append(wins, Move{i, take})
			}
			if len(wins) == limit {
				return wins, nil
			}
		}
	}
	return wins, nil
}

// smallPiles returns the non-empty piles as a solver takes them.
func (pos Position) smallPiles() ([]int, error) {
	if pos.p > solverPiles || pos.n.BitLen() > 30 {
		return nil, ErrBudget
	}
	piles := make([]int, pos.p)
	for n := range piles {
		piles[n] = int(pos.row.nthNonEmpty(n).sizeAfter(pos.explosions).Int64())
	}
	return piles, nil
}
