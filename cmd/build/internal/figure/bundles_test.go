package figure

import (
	"math/big"
	"slices"
	"testing"
)

func TestTheLastRowOfBundlesHoldsWhatOtherPilesLeave(t *testing.T) {
	for _, c := range []struct {
		piles, others int
		last          string
	}{{8, 0, "8"}, {9, 2, "1"}, {10, 3, "11"}, {2015, 2008, "0"}, {25000, 24993, "25000"}} {
		var piles []*big.Int
		for size := range c.piles {
			piles = append(piles, big.NewInt(int64(size+1)))
		}
		rows, others := bundleRows(piles)
		if want := []string{"1", "2", "3", "4", "5", "6", "7", c.last}; !slices.Equal(rows, want) || others != c.others {
			t.Errorf("1..%d: rows %v with %d others, want %v with %d", c.piles, rows, others, want, c.others)
		}
	}
}
