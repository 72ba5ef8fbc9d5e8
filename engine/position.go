package engine

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
)

// Doubling is the factor of the puzzle: an explosion doubles the other piles.
const Doubling = 2

// A Position is a row of piles, with the factor by which an explosion multiplies them.
// It never changes, so it may be copied and shared between goroutines. Make one with [New] or [Of];
// the zero value has no piles and no factor, and a method that must calculate with it panics.
type Position struct {
	_ [0]func() // == would compare pointers, so it does not compile; use Equal

	factor *factor
	p      int      // piles that are not empty
	n      *big.Int // stones
	xor    *big.Int // the nim-sum, kept up only if the factor is a power of two

	// An explosion touches no pile. Each remembers how many explosions there had been when
	// it last changed, and catches up with the rest when it is read.
	row        row
	explosions int
}

// New returns the position with the given piles, in which explosions multiply by factor.
// The factor must be at least 1, and no pile may be negative.
func New(piles []*big.Int, factor int) (Position, error) {
	if factor < 1 {
		return Position{}, errors.New("the factor must be at least 1")
	}
	pos := Position{factor: newFactor(factor), n: new(big.Int), xor: new(big.Int)}
	leaves := make([]*pile, len(piles))
	for i, size := range piles {
		if size == nil || size.Sign() < 0 {
			return Position{}, fmt.Errorf("piles[%d] is %v, not a number of stones", i, size)
		}
		pos.p += size.Sign()
		pos.n.Add(pos.n, size)
		pos.xor.Xor(pos.xor, size)
		leaves[i] = newPile(i, size, zero, pos.factor, 0)
	}
	pos.row = newRow(leaves)
	return pos, nil
}

// Of returns the position with the given piles, in which explosions double.
// It panics if a pile is negative.
func Of(piles ...int) Position {
	sizes := make([]*big.Int, len(piles))
	for i, pile := range piles {
		sizes[i] = big.NewInt(int64(pile))
	}
	pos, err := New(sizes, Doubling)
	if err != nil {
		panic("engine.Of: " + err.Error())
	}
	return pos
}

func (pos Position) made() bool { return pos.factor != nil }

// mustBeMade explains what would otherwise be a nil dereference.
func (pos Position) mustBeMade() {
	if !pos.made() {
		panic("engine: this is the zero Position; make one with New or Of, and a Game with NewGame")
	}
}

// Factor returns the number by which an explosion multiplies the other piles.
func (pos Position) Factor() int {
	pos.mustBeMade()
	return pos.factor.value
}

// Len returns the number of piles, empty ones included.
func (pos Position) Len() int { return pos.row.length }

// NonEmpty returns p, the number of piles that hold stones.
func (pos Position) NonEmpty() int { return pos.p }

// Stones returns n, the number of stones in all the piles.
func (pos Position) Stones() *big.Int {
	pos.mustBeMade()
	return new(big.Int).Set(pos.n)
}

// Over reports whether the last stone has been taken.
func (pos Position) Over() bool { return pos.p == 0 }

// Pile returns the number of stones in pile i. It panics if there is no such pile.
func (pos Position) Pile(i int) *big.Int {
	if i < 0 || i >= pos.Len() {
		panic(fmt.Sprintf("engine: no pile %d among %d", i, pos.Len()))
	}
	if pile := pos.row.at(i); pile != nil {
		return pile.sizeAfter(pos.explosions)
	}
	return new(big.Int)
}

// Piles returns the number of stones in each pile.
func (pos Position) Piles() []*big.Int {
	piles := make([]*big.Int, pos.Len())
	for i := range piles {
		piles[i] = pos.Pile(i)
	}
	return piles
}

// String returns the piles with commas between them, as in "2,0,6".
func (pos Position) String() string {
	var sizes []string
	for _, pile := range pos.Piles() {
		sizes = append(sizes, pile.String())
	}
	return strings.Join(sizes, ",")
}

// Equal reports whether two positions have the same factor, and the same piles in the same order.
func (pos Position) Equal(other Position) bool {
	return pos.Factor() == other.Factor() &&
		slices.EqualFunc(pos.Piles(), other.Piles(), func(a, b *big.Int) bool { return a.Cmp(b) == 0 })
}

// without returns the position with take stones fewer in pile i, which holds size. Nothing explodes.
// It reuses the memory of size.
func (pos Position) without(i int, size, take *big.Int) Position {
	left := newPile(i, size, take, pos.factor, pos.explosions)
	pos.row = pos.row.with(left)
	pos.n = new(big.Int).Sub(pos.n, take)
	if pos.factor.slides {
		pos.xor = size.Xor(size.Xor(size, &left.size), pos.xor)
	}
	return pos
}

// exploded returns the position with one pile fewer, and the rest multiplied.
func (pos Position) exploded() Position {
	pos.p--
	pos.explosions++ // each pile catches up when it is read
	pos.n = pos.factor.times(pos.n, 1)
	pos.xor = pos.factor.slide(pos.xor)
	return pos
}
