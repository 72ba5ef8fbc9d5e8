package engine

import "math/bits"

// A row is the piles in order, kept as a balanced tree that never changes. A move copies one path
// of it and shares the rest, and each branch knows enough to answer a strategy without a scan.
type row struct {
	root   *branch
	length int
}

// A branch at height h covers the 2^h piles whose indexes differ only in their last h bits.
// A branch with no stones under it is nil.
type branch struct {
	halves            [2]*branch // nil at height 0
	largest, smallest *pile      // the first on a tie
	nonEmpty          int
}

func newRow(piles []*pile) row {
	r := row{length: len(piles)}
	r.root = grow(piles, r.height())
	return r
}

func (r row) height() int { return bits.Len(uint(max(r.length-1, 0))) }

func grow(piles []*pile, height int) *branch {
	switch {
	case len(piles) == 0:
		return nil
	case height == 0:
		return new(branch).hold(piles[0])
	}
	half := min(1<<(height-1), len(piles))
	return new(branch).join([2]*branch{grow(piles[:half], height-1), grow(piles[half:], height-1)})
}

// hold makes b the branch of one pile, and returns it, or nil if the pile is empty.
func (b *branch) hold(only *pile) *branch {
	if only.size.Sign() == 0 {
		return nil
	}
	*b = branch{largest: only, smallest: only, nonEmpty: 1}
	return b
}

// join makes b the branch of two halves, and returns it, or nil if both are empty.
func (b *branch) join(halves [2]*branch) *branch {
	left, right := halves[0], halves[1]
	switch {
	case left == nil && right == nil:
		return nil
	case right == nil:
		*b = *left
	case left == nil:
		*b = *right
	default:
		*b = *left
		b.nonEmpty += right.nonEmpty
		if right.largest.compare(left.largest) > 0 {
			b.largest = right.largest
		}
		if right.smallest.compare(left.smallest) < 0 {
			b.smallest = right.smallest
		}
	}
	b.halves = halves
	return b
}

// at returns a pile, or nil if it is empty.
func (r row) at(index int) *pile {
	b := r.root
	for height := r.height(); height > 0 && b != nil; height-- {
		b = b.halves[index>>(height-1)&1]
	}
	if b == nil {
		return nil
	}
	return b.largest
}

// with returns a copy of the row in which changed replaces the non-empty pile of the same index.
func (r row) with(changed *pile) row {
	r.root = r.root.with(changed, make([]branch, r.height()+1))
	return r
}

// with copies the path from b down to a pile into path, which has one place for each height.
func (b *branch) with(changed *pile, path []branch) *branch {
	height := len(path) - 1
	if height == 0 {
		return path[0].hold(changed)
	}
	halves, side := b.halves, changed.index>>(height-1)&1
	old := halves[side]
	halves[side] = old.with(changed, path[:height])
	if now := halves[side]; now != nil && now.largest == old.largest && now.smallest == old.smallest {
		// As in most moves, no extreme has changed, so nothing needs comparing.
		path[height] = branch{halves, b.largest, b.smallest, b.nonEmpty - old.nonEmpty + now.nonEmpty}
		return &path[height]
	}
	return path[height].join(halves)
}

// nthNonEmpty returns the non-empty pile that has n others before it.
func (r row) nthNonEmpty(n int) *pile {
	b := r.root
	for b.nonEmpty > 1 {
		if left := b.halves[0]; left == nil {
			b = b.halves[1]
		} else if n < left.nonEmpty {
			b = left
		} else {
			b, n = b.halves[1], n-left.nonEmpty
		}
	}
	return b.largest
}

// eachWithOneIn yields the index of each pile that has a 1 in a binary column after so many
// explosions, until yield refuses. The factor must be a power of two.
func (b *branch) eachWithOneIn(column, explosions int, yield func(int) bool) bool {
	if b == nil {
		return true
	}
	switch bit := b.largest.column(column, explosions); {
	case bit >= b.largest.size.BitLen(): // no pile here reaches that column
		return true
	case b.nonEmpty == 1:
		return bit < 0 || b.largest.size.Bit(bit) == 0 || yield(b.largest.index)
	}
	return b.halves[0].eachWithOneIn(column, explosions, yield) && b.halves[1].eachWithOneIn(column, explosions, yield)
}
