package engine

import (
	"iter"
	"math/big"
	"slices"
)

// NimSum returns the sum of the piles in binary without carries.
func (pos Position) NimSum() *big.Int {
	pos.mustBeMade()
	if pos.factor.slides {
		return new(big.Int).Set(pos.xor)
	}
	sum := new(big.Int)
	for i := range pos.Len() {
		sum.Xor(sum, pos.Pile(i))
	}
	return sum
}

// NimSumDecides reports whether the player to move is known to lose just when the nim-sum is 0.
// That is so if the factor is a power of two, or at most three piles hold stones.
func (pos Position) NimSumDecides() bool {
	pos.mustBeMade()
	return pos.factor.slides || pos.p <= 3
}

// MoverWins reports whether the player to move wins against any defence.
// Where the nim-sum does not decide it searches, and may return [ErrBudget].
func (pos Position) MoverWins() (bool, error) {
	if pos.NimSumDecides() {
		return pos.NimSum().Sign() != 0, nil
	}
	moves, err := pos.searchWins(pos.newSolver(), 1)
	return len(moves) > 0, err
}

// WinningMoves returns every move that leaves the opponent lost, by pile and then fewest stones.
// Where the nim-sum does not decide it searches, and may return [ErrBudget].
func (pos Position) WinningMoves() ([]Move, error) {
	if pos.NimSumDecides() {
		return slices.Collect(pos.balancingMoves), nil
	}
	return pos.searchWins(pos.newSolver(), -1)
}

// balancingMoves yields the moves that leave nim-sum 0.
func (pos Position) balancingMoves(yield func(Move) bool) {
	s := pos.NimSum()
	if s.Sign() == 0 {
		return // every move would upset the balance
	}
	top := s.BitLen() - 1
	for i := range pos.pilesWithOneIn(top) {
		a := pos.Pile(i)
		leave := new(big.Int).Xor(a, s) // less than a
		if !yield(Move{i, a.Sub(a, leave)}) {
			return
		}
	}
}

// pilesWithOneIn yields the index of each pile that has a 1 in a binary column.
func (pos Position) pilesWithOneIn(column int) iter.Seq[int] {
	return func(yield func(int) bool) {
		if pos.factor.slides {
			pos.row.root.eachWithOneIn(column, pos.explosions, yield)
			return
		}
		for n := range pos.p {
			i := pos.row.nthNonEmpty(n).index
			if pos.Pile(i).Bit(column) == 1 && !yield(i) {
				return
			}
		}
	}
}
