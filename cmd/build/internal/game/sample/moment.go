package sample

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/engine"
)

// A moment is a position in a game.
type moment struct {
	engine.Position
	toMove engine.Player
	work   *Work
}

func (m moment) winner(moverWins bool, err error) (exact.Value, error) {
	switch {
	case err != nil:
		return exact.Value{}, tooLargeToSearch(m.Position)
	case moverWins:
		return player(m.toMove)
	}
	return player(m.toMove.Other())
}

// winning returns the value that is some number about the move which perfect play makes.
func winning(part func(moment, engine.Move) *big.Int) func(moment) (exact.Value, error) {
	return func(m moment) (exact.Value, error) {
		moves, err := m.WinningMoves()
		switch {
		case err != nil:
			return exact.Value{}, tooLargeToSearch(m.Position)
		case len(moves) == 0:
			return exact.Value{}, fmt.Errorf("%v has no winning move from %s", m.toMove, PileList(m.Position).Text)
		}
		return whole(part(m, moves[0]))
	}
}

func (m moment) winningMoves() (exact.Value, error) {
	moves, err := m.WinningMoves()
	if err != nil {
		return exact.Value{}, tooLargeToSearch(m.Position)
	}
	return count(len(moves))
}

func (m moment) sizes() (exact.Value, error) {
	if m.Over() {
		return exact.Value{}, errors.New("no stone is left, so no pile has a size")
	}
	return PileList(Sizes(m.Position)), nil
}

// Sizes returns a position's non-empty piles, smallest first. They make the same game.
func Sizes(pos engine.Position) engine.Position {
	piles := slices.DeleteFunc(pos.Piles(), func(pile *big.Int) bool { return pile.Sign() == 0 })
	slices.SortFunc(piles, (*big.Int).Cmp)
	sorted, _ := engine.New(piles, pos.Factor()) // They came from a position.
	return sorted
}

// LargestPile returns the size of a position's largest pile.
func LargestPile(pos engine.Position) *big.Int { return slices.MaxFunc(pos.Piles(), (*big.Int).Cmp) }

// bound returns M/f: no game has more moves, since the lightest stone weighs f.
func (m moment) bound() *big.Int {
	return new(big.Int).Quo(m.Measure(), big.NewInt(int64(m.Factor())))
}

// slack returns the bound divided by the longest game's length, to the nearest whole number.
func (m moment) slack() (exact.Value, error) {
	if m.Over() {
		return exact.Value{}, errors.New("no move is left, so there is no slack")
	}
	longest := m.Longest()
	rounded := new(big.Int).Add(m.bound(), new(big.Int).Rsh(longest, 1))
	return whole(rounded.Quo(rounded, longest))
}

func (m moment) grundy() (exact.Value, error) {
	if piles, small := SmallPiles(m.Position); small {
		if value, err := search(m.work, m.Factor(), func(s *engine.Solver) (int, error) { return s.Grundy(piles...) }); err == nil {
			return count(value)
		}
	}
	return exact.Value{}, errGrundy
}

var errGrundy = fmt.Errorf("a Grundy value takes a search, and this position is past its limit of %s", SearchLimit)

// grundyOptions lists the Grundy values of the positions one move away.
func (m moment) grundyOptions() (exact.Value, error) {
	piles, small := SmallPiles(m.Position)
	if m.Over() {
		return exact.Value{}, errors.New("no move is left, so no position is one move away")
	} else if !small {
		return exact.Value{}, errGrundy
	}
	return search(m.work, m.Factor(), func(s *engine.Solver) (exact.Value, error) {
		var values []int
		for i, size := range piles {
			for take := 1; take <= size; take++ {
				next, _ := m.Play(engine.Move{Pile: i, Take: big.NewInt(int64(take))}) // The loop's bounds make the move legal.
				left, small := SmallPiles(next)
				value, err := s.Grundy(left...)
				if err != nil || !small {
					return exact.Value{}, errGrundy
				}
				values = append(values, value)
			}
		}
		return listed(slices.Compact(slices.Sorted(slices.Values(values)))), nil
	})
}

func (m moment) games() (exact.Value, error) {
	if piles, small := SmallPiles(m.Position); small {
		if games, err := search(m.work, m.Factor(), func(s *engine.Solver) (*big.Int, error) { return s.Games(piles...) }); err == nil {
			return whole(games)
		}
	}
	return exact.Value{}, fmt.Errorf("counting games takes a search, and this position is past its limit of %s", SearchLimit)
}

// CountGames returns the number of different games from a position, or nil if the budget is too small.
func CountGames(pos engine.Position, budget int) *big.Int {
	piles, small := SmallPiles(pos)
	if !small {
		return nil
	}
	games, _ := engine.NewSolver(pos.Factor(), budget).Games(piles...)
	return games
}
