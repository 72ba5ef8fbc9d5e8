// Package check tests the site's theorems on every build: the exact drop of the measure on each
// move that is played, and the rules for who wins against an exhaustive search.
package check

import (
	"cmp"
	"fmt"
	"math/big"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/engine"
)

// Turn checks a move on plain piles. Past their budget it has only the engine's own totals to go by,
// and a fresh count now and then.
func Turn(turn engine.Turn, plain *Plain) error {
	switch {
	case !plain.Spent():
		return plain.Follow(turn)
	case turn.Number&(turn.Number-1) == 0 || turn.After.Over():
		return cmp.Or(Drop(turn), Recount(turn.After))
	}
	return Drop(turn)
}

// Drop checks that a move of k stones lowered the measure by exactly f^p·k.
func Drop(turn engine.Turn) error {
	want := turn.Before.Weight()
	want.Mul(want, turn.Move.Take)
	if drop := new(big.Int).Sub(turn.Before.Measure(), turn.After.Measure()); drop.Cmp(want) != 0 {
		return fmt.Errorf("move %d lowered the measure by %v, not by %v^%v·%s; the engine is wrong",
			turn.Number, drop, turn.Before.Factor(), turn.Before.NonEmpty(), number.Text(turn.Move.Take))
	}
	return nil
}

// Recount checks the engine's running p and n, which the measure is made of, against the piles.
func Recount(pos engine.Position) error {
	p, n := 0, new(big.Int)
	for i := range pos.Len() {
		pile := pos.Pile(i)
		p += pile.Sign()
		n.Add(n, pile)
	}
	if p != pos.NonEmpty() || n.Cmp(pos.Stones()) != 0 {
		return fmt.Errorf("the piles hold p = %d and n = %v, not %d and %v; the engine is wrong", p, n, pos.NonEmpty(), pos.Stones())
	}
	return nil
}
