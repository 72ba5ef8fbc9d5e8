// Package reach lists the positions that play can reach from a small start, and the moves between them.
package reach

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"github.com/explosive-nim/explosive-nim/engine"
)

// A Position stands for its piles in any order.
type Position struct {
	Piles []int // These are the non-empty piles, smallest first.
	Level int   // This is M over the factor, which always divides it.
	Moves []Move
	Won   bool // The player to move can force a win.
}

// A Move stands for all the choices of pile and amount that lead to one position.
type Move struct {
	To   *Position
	Ways int
}

// From returns the positions from the lowest up, so that the start is last.
// It returns nil if there are too many, or if the start's level is too high.
func From(start engine.Position, mostPositions, mostLevel int) []*Position {
	factor := big.NewInt(int64(start.Factor()))
	level := func(pos engine.Position) *big.Int { return new(big.Int).Quo(pos.Measure(), factor) }
	if level(start).Cmp(big.NewInt(int64(mostLevel))) > 0 {
		return nil
	}
	var all []*Position
	seen := map[string]*Position{}
	var visit func([]int) *Position
	visit = func(piles []int) *Position {
		key := fmt.Sprint(piles)
		if seen[key] != nil {
			return seen[key]
		}
		pos := Lay(piles, start.Factor())
		here := &Position{Piles: piles, Level: int(level(pos).Int64())}
		seen[key] = here
		for i, pile := range piles {
			for take := pile; take > 0 && len(seen) <= mostPositions; take-- {
				next, _ := pos.Play(engine.Move{Pile: i, Take: big.NewInt(int64(take))}) // The loop's bounds make the move legal.
				here.link(visit(sorted(next)))
			}
		}
		all = append(all, here)
		return here
	}
	if visit(sorted(start)); len(all) > mostPositions {
		return nil
	}
	slices.SortFunc(all, func(a, b *Position) int {
		return cmp.Or(a.Level-b.Level, len(a.Piles)-len(b.Piles), slices.Compare(a.Piles, b.Piles))
	})
	return all
}

func (p *Position) link(to *Position) {
	p.Won = p.Won || !to.Won
	if i := slices.IndexFunc(p.Moves, func(move Move) bool { return move.To == to }); i >= 0 {
		p.Moves[i].Ways++
	} else {
		p.Moves = append(p.Moves, Move{to, 1})
	}
}

// Lay sets out piles, none of them negative, for the engine.
func Lay(piles []int, factor int) engine.Position {
	var sizes []*big.Int
	for _, pile := range piles {
		sizes = append(sizes, big.NewInt(int64(pile)))
	}
	pos, _ := engine.New(sizes, factor)
	return pos
}

func sorted(pos engine.Position) (piles []int) {
	for _, pile := range pos.Piles() {
		if pile.Sign() > 0 {
			piles = append(piles, int(pile.Int64()))
		}
	}
	slices.Sort(piles)
	return piles
}
