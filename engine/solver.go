package engine

import (
	"errors"
	"math"
	"math/big"
	"slices"
)

// ErrBudget is returned for a position that is too large to search.
var ErrBudget = errors.New("the position is too large for an exhaustive search")

const solverPiles = 8

// A Solver decides small positions by trying moves. It knows the rules and no theory: no nim-sum,
// no measure, and no code from [Position]. It remembers what it has found, and is not safe for
// concurrent use.
//
// Its methods return [ErrBudget] when the budget runs out, for more than eight non-empty piles,
// and if a pile would outgrow 31 bits.
type Solver struct {
	factor        int
	misere        bool
	budget, steps int

	wins, grundy, longest map[table]int

	games   countList[*big.Int]
	lengths countList[[]*big.Int]
}

// NewSolver returns a solver for explosions that multiply by factor, which must be at least 1.
// The budget is the most steps that it may ever spend; a step is one look at one position.
func NewSolver(factor, budget int) *Solver { return &Solver{factor: factor, budget: budget} }

// NewMisereSolver is like [NewSolver] for the game in which whoever takes the last stone loses.
func NewMisereSolver(factor, budget int) *Solver {
	return &Solver{factor: factor, budget: budget, misere: true}
}

// A table is a position as the solver sees it: piles in descending order, then zeros.
type table [solverPiles]int32

// Steps returns the number of steps spent so far.
func (s *Solver) Steps() int { return s.steps }

// MoverWins reports whether the player to move wins against any defence.
func (s *Solver) MoverWins(piles ...int) (bool, error) {
	wins, err := s.solve(piles, &s.wins, func(t table, value lookup) int {
		if t == (table{}) && s.misere {
			return 1 // the opponent has taken the last stone
		}
		for next := range s.moves(t) {
			if value(next) == 0 {
				return 1
			}
		}
		return 0
	})
	return wins == 1, err
}

// Grundy returns the position's Grundy value: the least whole number that is not the value of
// any position one move away. The empty board has value 0, or 1 in misère play.
func (s *Solver) Grundy(piles ...int) (int, error) {
	return s.solve(piles, &s.grundy, func(t table, value lookup) int {
		if t == (table{}) && s.misere {
			return 1
		}
		reached := map[int]bool{}
		for next := range s.moves(t) {
			reached[value(next)] = true
		}
		least := 0
		for reached[least] {
			least++
		}
		return least
	})
}

// Longest returns the number of moves in the longest game from the position.
func (s *Solver) Longest(piles ...int) (int, error) {
	return s.solve(piles, &s.longest, func(t table, value lookup) int {
		most := 0
		for next := range s.moves(t) {
			most = max(most, 1+value(next))
		}
		return most
	})
}

type lookup func(table) int

// outOfBudget unwinds a search, so that the rules above need not pass errors along.
type outOfBudget struct{}

// solve evaluates a rule that gives a position's value from those one move away.
func (s *Solver) solve(piles []int, known *map[table]int, rule func(table, lookup) int) (result int, err error) {
	start, err := s.lay(piles)
	if err != nil {
		return 0, err
	}
	if *known == nil {
		*known = map[table]int{}
	}
	defer func() {
		if stop := recover(); stop == (outOfBudget{}) {
			err = ErrBudget
		} else if stop != nil {
			panic(stop)
		}
	}()
	var value lookup
	value = func(t table) int {
		if s.steps >= s.budget {
			panic(outOfBudget{})
		}
		s.steps++
		v, ok := (*known)[t]
		if !ok {
			v = rule(t, value)
			(*known)[t] = v
		}
		return v
	}
	return value(start), nil
}

func (s *Solver) lay(piles []int) (table, error) {
	var t table
	piles = slices.DeleteFunc(slices.Clone(piles), func(pile int) bool { return pile == 0 })
	if s.factor < 1 || slices.ContainsFunc(piles, func(pile int) bool { return pile < 0 }) {
		return t, errors.New("a solver needs a factor of at least 1, and no negative pile")
	}
	for i, pile := range piles {
		if i >= len(t) || pile > math.MaxInt32 {
			return t, ErrBudget
		}
		t[i] = int32(pile)
	}
	slices.Sort(t[:])
	slices.Reverse(t[:])
	return t, nil
}

// moves yields the positions one move away. The smallest come first, which keeps a search shallow.
func (s *Solver) moves(t table) func(yield func(table) bool) {
	return func(yield func(table) bool) {
		for i, pile := range t {
			if i > 0 && pile == t[i-1] {
				continue // equal piles offer the same moves
			}
			for left := range pile {
				if !yield(s.leave(t, i, left)) {
					return
				}
			}
		}
	}
}

func (s *Solver) leave(t table, i int, left int32) table {
	for ; i+1 < len(t) && t[i+1] > left; i++ { // the larger piles move up, which keeps the order
		t[i] = t[i+1]
	}
	t[i] = left
	if left == 0 {
		for j, pile := range t {
			if int(pile) > math.MaxInt32/s.factor {
				panic(outOfBudget{})
			}
			t[j] = pile * int32(s.factor)
		}
	}
	return t
}
