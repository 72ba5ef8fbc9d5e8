package engine

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
)

// A pile is its size at the time when it last changed. It is never modified.
type pile struct {
	index  int
	size   big.Int // never shared, and kept in the pile to save an allocation
	since  int     // the number of explosions before that time
	factor *factor

	// rank is roughly log₂ of size/f^since. Explosions do not change it,
	// and it orders all but nearly equal piles without any long arithmetic.
	rank float64
}

// newPile returns a pile of size−taken stones.
func newPile(index int, size, taken *big.Int, f *factor, since int) *pile {
	p := &pile{index: index, since: since, factor: f}
	if words := p.size.Sub(size, taken).Bits(); len(words) > 0 {
		const wordBits = bits.UintSize
		lead := 0.0
		for _, word := range words[max(0, len(words)-3):] {
			lead = lead/(1<<wordBits) + float64(word)
		}
		p.rank = math.Log2(lead) + float64((len(words)-1)*wordBits) - float64(since)*f.log2
	}
	return p
}

// sizeAfter returns the pile's size when the game has had so many explosions.
func (p *pile) sizeAfter(explosions int) *big.Int { return p.factor.times(&p.size, explosions-p.since) }

// compare orders two non-empty piles by size, exactly.
func (p *pile) compare(q *pile) int {
	const tolerance = 1e-4 // far more than a rank's rounding error
	switch {
	case math.Abs(p.rank-q.rank) > tolerance:
		return cmp.Compare(p.rank, q.rank)
	case p.since < q.since:
		return p.sizeAfter(q.since).Cmp(&q.size)
	case p.since > q.since:
		return p.size.Cmp(q.sizeAfter(p.since))
	}
	return p.size.Cmp(&q.size)
}

// column returns where a binary column of the pile as it is now lies in its stored size.
// It is negative for a column that explosions have added. The factor must be a power of two.
func (p *pile) column(column, explosions int) int {
	return column - p.factor.columns*(explosions-p.since)
}
