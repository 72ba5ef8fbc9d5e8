package engine

import (
	"math/big"
	"slices"
)

// Measure returns M = f^p·n, where f is the factor.
// Every move lowers it, and so every game ends.
func (pos Position) Measure() *big.Int {
	pos.mustBeMade()
	return pos.factor.times(pos.n, pos.p)
}

// Weight returns f^p, the weight of one stone.
// A move that takes k stones lowers M by k weights.
func (pos Position) Weight() *big.Int {
	pos.mustBeMade()
	return pos.factor.times(one, pos.p)
}

// Longest returns the number of moves in the longest game from this position.
// That game takes single stones from the smallest pile, so the j-th smallest pile is multiplied
// j−1 times before its turn comes.
func (pos Position) Longest() *big.Int {
	piles := pos.Piles()
	slices.SortFunc(piles, (*big.Int).Cmp)
	moves := new(big.Int)
	for _, pile := range slices.Backward(piles[len(piles)-pos.p:]) {
		moves.Add(pos.factor.times(moves, 1), pile) // Horner's rule
	}
	return moves
}
