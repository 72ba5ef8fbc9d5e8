package engine

import "math/big"

type pile struct {
	index  int
	grains *big.Int
}

// A row is a run of piles, kept as a balanced tree that never changes. A move copies one path of
// it and shares the rest, and each branch knows enough to answer a strategy without a scan.
type row struct {
	left, right       *row  // nil in a row of one pile
	only              *pile // nil in a longer row
	start, length     int
	nonEmpty          int
	largest, smallest *pile // of the non-empty piles; the first on a tie
}

func newRow(grains []*big.Int, start int) *row {
	switch len(grains) {
	case 0:
		return &row{}
	case 1:
		return leaf(&pile{start, grains[0]})
	}
	half := len(grains) / 2
	return join(newRow(grains[:half], start), newRow(grains[half:], start+half))
}

func leaf(only *pile) *row {
	r := &row{only: only, start: only.index, length: 1}
	if only.grains.Sign() > 0 {
		r.nonEmpty, r.largest, r.smallest = 1, only, only
	}
	return r
}

func join(left, right *row) *row {
	return &row{
		left: left, right: right,
		start:    left.start,
		length:   left.length + right.length,
		nonEmpty: left.nonEmpty + right.nonEmpty,
		largest:  extreme(left.largest, right.largest, +1),
		smallest: extreme(left.smallest, right.smallest, -1),
	}
}

// extreme returns the larger (sign +1) or smaller (sign -1) of two piles, and a on a tie.
func extreme(a, b *pile, sign int) *pile {
	if a == nil || b != nil && b.grains.Cmp(a.grains) == sign {
		return b
	}
	return a
}

func (r *row) at(index int) *pile {
	switch {
	case r.only != nil:
		return r.only
	case index < r.right.start:
		return r.left.at(index)
	}
	return r.right.at(index)
}

// with returns a copy of the row in which changed replaces the pile of the same index.
func (r *row) with(changed *pile) *row {
	switch {
	case r.only != nil:
		return leaf(changed)
	case changed.index < r.right.start:
		return join(r.left.with(changed), r.right)
	}
	return join(r.left, r.right.with(changed))
}

// nthNonEmpty returns the non-empty pile that has n others before it.
func (r *row) nthNonEmpty(n int) *pile {
	switch {
	case r.only != nil:
		return r.only
	case n < r.left.nonEmpty:
		return r.left.nthNonEmpty(n)
	}
	return r.right.nthNonEmpty(n - r.left.nonEmpty)
}

// eachWithBit yields the index of each pile whose grains have a 1 at bit, until yield refuses.
func (r *row) eachWithBit(bit int, yield func(int) bool) bool {
	switch {
	case r.largest == nil || r.largest.grains.BitLen() <= bit:
		return true
	case r.only != nil:
		return r.only.grains.Bit(bit) == 0 || yield(r.only.index)
	}
	return r.left.eachWithBit(bit, yield) && r.right.eachWithBit(bit, yield)
}
