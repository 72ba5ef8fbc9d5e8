package check

import (
	"fmt"
	"math/big"

	"github.com/explosive-nim/explosive-nim/engine"
)

// PlainBudget is how much counting one game's replay may do. A move costs the number of piles times
// the binary digits in n, with 256 more for the pile itself. The puzzle takes about a third of it.
const PlainBudget = 10_000_000_000

// A Plain game follows the engine's on plain piles, by the rules as the puzzle states them. It shares
// nothing with engine.Position, and keeps no running totals, so it owes nothing to the proof.
type Plain struct {
	Replay

	piles   []big.Int
	factor  *big.Int
	now     count
	counted int64
}

// A count is p, n, f^p and M, found afresh.
type count struct {
	p                  int
	n, weight, measure *big.Int
}

// NewPlain lays out some piles.
func NewPlain(piles []*big.Int, factor int) *Plain {
	game := &Plain{piles: make([]big.Int, len(piles)), factor: big.NewInt(int64(factor))}
	for i, pile := range piles {
		game.piles[i].Set(pile)
	}
	game.now = game.count()
	return game
}

func (g *Plain) count() count {
	c := count{n: new(big.Int)}
	for i := range g.piles {
		if pile := &g.piles[i]; pile.Sign() > 0 {
			c.p++
			c.n.Add(c.n, pile)
		}
	}
	c.weight = new(big.Int).Exp(g.factor, big.NewInt(int64(c.p)), nil)
	c.measure = new(big.Int).Mul(c.weight, c.n)
	g.counted += int64(c.p) * int64(c.n.BitLen()+256)
	return c
}

// Spent reports whether the budget has run out, so that the game can follow no further.
func (g *Plain) Spent() bool { return g.counted > PlainBudget }

// Follow makes a move and counts every pile. It checks that the measure fell by exactly f^p·k,
// and that the engine reached the same totals.
func (g *Plain) Follow(turn engine.Turn) error {
	pile, take := &g.piles[turn.Move.Pile], turn.Move.Take
	if take.Sign() <= 0 || take.Cmp(pile) > 0 {
		return fmt.Errorf("move %d takes %v from a pile of %v; the engine is wrong", turn.Number, take, pile)
	}
	g.Moves++
	if pile.Sub(pile, take).Sign() == 0 {
		g.Explosions++
		for i := range g.piles {
			if other := &g.piles[i]; other.Sign() > 0 {
				other.Mul(other, g.factor)
			}
		}
	}
	before, after := g.now, g.count()
	g.now = after
	if drop := new(big.Int).Sub(before.measure, after.measure); drop.Cmp(new(big.Int).Mul(before.weight, take)) != 0 {
		return fmt.Errorf("move %d lowered the measure by %v, not by %v^%d·%v; the theorem is wrong", turn.Number, drop, g.factor, before.p, take)
	}
	if pos := turn.After; pos.NonEmpty() != after.p || pos.Stones().Cmp(after.n) != 0 || pos.Measure().Cmp(after.measure) != 0 {
		return fmt.Errorf("after move %d plain piles have p = %d and n = %v, not %d and %v; the engine is wrong",
			turn.Number, after.p, after.n, pos.NonEmpty(), pos.Stones())
	}
	return nil
}
