package engine

import (
	"errors"
	"math/big"
	"math/rand/v2"
)

// A Strategy chooses a move. Those of this package break ties in favour of the first pile.
type Strategy func(Position) (Move, error)

// ErrOver is returned by a strategy that is asked to move when no stone is left.
var ErrOver = errors.New("the game is over")

// Largest takes the whole of the largest pile.
func Largest(pos Position) (Move, error) {
	if pos.Over() {
		return Move{}, ErrOver
	}
	return pos.all(pos.row.root.largest), nil
}

// Smallest takes the whole of the smallest non-empty pile.
func Smallest(pos Position) (Move, error) {
	if pos.Over() {
		return Move{}, ErrOver
	}
	return pos.all(pos.row.root.smallest), nil
}

// Slowest takes one stone from the smallest non-empty pile. Against itself it plays a longest game.
func Slowest(pos Position) (Move, error) {
	if pos.Over() {
		return Move{}, ErrOver
	}
	return Move{pos.row.root.smallest.index, big.NewInt(1)}, nil
}

// Perfect returns a strategy that plays the first of [Position.WinningMoves] and, when there is
// none, stalls by taking one stone from the largest pile. Each move has a whole [SearchBudget].
// It remembers its searches, so that a game does not repeat them, and is not safe for concurrent use.
func Perfect() Strategy {
	var solver *Solver
	return func(pos Position) (Move, error) {
		if pos.Over() {
			return Move{}, ErrOver
		}
		if pos.NimSumDecides() {
			for move := range pos.balancingMoves {
				return move, nil
			}
			return pos.stall(), nil
		}
		if solver == nil || solver.factor != pos.Factor() || len(solver.wins) > SearchBudget { // the last bounds its memory
			solver = pos.newSolver()
		}
		solver.steps = 0 // what it remembers can only shorten a search, so it decides all that a new solver would
		wins, err := pos.searchWins(solver, 1)
		if err != nil {
			return Move{}, err
		}
		if len(wins) == 0 {
			return pos.stall(), nil
		}
		return wins[0], nil
	}
}

// Random returns a strategy that picks a non-empty pile, and then an amount, uniformly.
// One seed gives the same choices on every platform and in every release.
// It is not safe for concurrent use.
func Random(seed uint64) Strategy {
	source := rand.NewPCG(seed, 0)
	return func(pos Position) (Move, error) {
		if pos.Over() {
			return Move{}, ErrOver
		}
		n := below(source, big.NewInt(int64(pos.p)))
		i := pos.row.nthNonEmpty(int(n.Int64())).index
		take := below(source, pos.Pile(i))
		return Move{i, take.Add(take, one)}, nil
	}
}

// below draws uniformly from 0 to limit−1. It uses only the generator's raw output,
// because what big.Int.Rand does with that depends on the machine's word size.
func below(source *rand.PCG, limit *big.Int) *big.Int {
	bits := limit.BitLen()
	bytes := make([]byte, (bits+7)/8)
	for x := new(big.Int); ; {
		for i := range bytes {
			bytes[i] = byte(source.Uint64())
		}
		bytes[0] >>= len(bytes)*8 - bits
		if x.SetBytes(bytes).Cmp(limit) < 0 {
			return x
		}
	}
}

func (pos Position) all(from *pile) Move { return Move{from.index, from.sizeAfter(pos.explosions)} }

func (pos Position) stall() Move { return Move{pos.row.root.largest.index, big.NewInt(1)} }
