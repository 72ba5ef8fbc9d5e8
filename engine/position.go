package engine

import (
	"errors"
	"fmt"
	"math/big"
	"math/bits"
	"strings"
)

// Doubling is the factor of the puzzle: an explosion doubles the other piles.
const Doubling = 2

// A Position is a row of piles, with the factor by which an explosion multiplies them.
// It never changes, so it may be copied and shared between goroutines. Make one with [New] or [Of].
type Position struct {
	factor int
	p      int      // piles that are not empty
	n      *big.Int // stones

	// Piles are stored in grains, with factor^scale grains to the stone. To multiply every pile
	// by the factor, an explosion lowers the scale by one and touches no pile at all.
	row   *row
	scale int
	xor   *big.Int // of all piles, in grains
}

// New returns the position with the given piles, in which explosions multiply by factor.
// The factor must be at least 1, and no pile may be negative.
func New(piles []*big.Int, factor int) (Position, error) {
	if factor < 1 {
		return Position{}, errors.New("the factor must be at least 1")
	}
	pos := Position{factor: factor, n: new(big.Int), xor: new(big.Int)}
	for i, pile := range piles {
		if pile == nil || pile.Sign() < 0 {
			return Position{}, fmt.Errorf("piles[%d] is %v, not a number of stones", i, pile)
		}
		pos.p += pile.Sign()
		pos.n.Add(pos.n, pile)
	}
	pos.scale = pos.p // enough for every pile to explode
	stone := pos.times(one, pos.scale)
	grains := make([]*big.Int, len(piles))
	for i, pile := range piles {
		grains[i] = new(big.Int).Mul(pile, stone)
		pos.xor.Xor(pos.xor, grains[i])
	}
	pos.row = newRow(grains, 0)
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

// Factor returns the number by which an explosion multiplies the other piles.
func (pos Position) Factor() int { return pos.factor }

// Len returns the number of piles, empty ones included.
func (pos Position) Len() int { return pos.row.length }

// NonEmpty returns p, the number of piles that hold stones.
func (pos Position) NonEmpty() int { return pos.p }

// Stones returns n, the number of stones in all the piles.
func (pos Position) Stones() *big.Int { return new(big.Int).Set(pos.n) }

// Over reports whether the last stone has been taken.
func (pos Position) Over() bool { return pos.p == 0 }

// Pile returns the number of stones in pile i. It panics if there is no such pile.
func (pos Position) Pile(i int) *big.Int {
	if i < 0 || i >= pos.Len() {
		panic(fmt.Sprintf("engine: no pile %d among %d", i, pos.Len()))
	}
	return pos.inStones(pos.row.at(i).grains)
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

// without returns the position with take stones fewer in pile i, and nothing exploded.
func (pos Position) without(i int, take *big.Int) Position {
	before := pos.row.at(i).grains
	after := pos.times(take, pos.scale)
	after.Sub(before, after)
	pos.row = pos.row.with(&pile{i, after})
	pos.n = new(big.Int).Sub(pos.n, take)
	pos.xor = new(big.Int).Xor(pos.xor, before)
	pos.xor.Xor(pos.xor, after)
	return pos
}

// multiplied returns the position with every pile multiplied by the factor.
func (pos Position) multiplied() Position {
	pos.scale--
	pos.n = pos.times(pos.n, 1)
	return pos
}

var one = big.NewInt(1)

// shift returns the number of binary columns by which an explosion moves the piles,
// and false if the factor is not a power of two.
func (pos Position) shift() (int, bool) {
	f := uint(pos.factor)
	return bits.TrailingZeros(f), bits.OnesCount(f) == 1
}

// times returns x·factor^e.
func (pos Position) times(x *big.Int, e int) *big.Int {
	if shift, ok := pos.shift(); ok {
		return new(big.Int).Lsh(x, uint(shift*e))
	}
	power := new(big.Int).Exp(big.NewInt(int64(pos.factor)), big.NewInt(int64(e)), nil)
	return power.Mul(power, x)
}

func (pos Position) inStones(grains *big.Int) *big.Int {
	if shift, ok := pos.shift(); ok || grains.Sign() == 0 {
		return new(big.Int).Rsh(grains, uint(shift*pos.scale))
	}
	return new(big.Int).Quo(grains, pos.times(one, pos.scale))
}
