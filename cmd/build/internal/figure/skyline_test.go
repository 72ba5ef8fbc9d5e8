package figure

import (
	"slices"
	"testing"
)

func TestAnExplosionChangesNoWeight(t *testing.T) {
	w, _ := weigh(loadGame(t, "piles: 1, 2, 4\nmoves: [{pile: 1, take: 1}, {pile: 3, take: 6}, {pile: 2, take: 4}, {pile: 3, take: 4}]"))
	for move, want := range [][]float64{{0.25, 0.5, 1}, {0, 0.5, 1}, {0, 0.5, 0.25}, {0, 0, 0.25}, {0, 0, 0}} {
		if got := w.after(move); !slices.Equal(got, want) {
			t.Errorf("after move %d the weights are %v, not %v", move, got, want)
		}
	}
	// Every pile is there until the move that empties it, and only the third is ever over half.
	if all, half := w.glance[0], w.glance[glanceLevels/2]; all != "M0 0V0H250V1H750V2H1000V3H0z" || half != "M0 0V2H500V3H0z" {
		t.Errorf("the glance has the outlines %s and %s", all, half)
	}
}
