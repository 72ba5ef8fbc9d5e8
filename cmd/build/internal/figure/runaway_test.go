package figure

import (
	"slices"
	"testing"
)

func TestWhichCountsARunawayFigureGives(t *testing.T) {
	for yaml, want := range map[string][]int{
		"piles: 1..2015\nalpha: largest":               {0, 10, 50, 200, 500},
		"piles: 1..6\nalpha: smallest\nbeta: smallest": {0, 1, 3, 4, 5},
		"piles: 9, 9": {0, 1, 2},
		"piles: 1":    {0},
	} {
		if got := tallyMoves(loadGame(t, yaml)); !slices.Equal(got, want) {
			t.Errorf("%s: it gives the moves %v, not %v", yaml, got, want)
		}
	}
}
