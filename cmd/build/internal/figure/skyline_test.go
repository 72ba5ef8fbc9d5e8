package figure

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/js"
)

func TestAnExplosionChangesNoWeight(t *testing.T) {
	w := weigh(loadGame(t, "piles: 1, 2, 4\nmoves: [{pile: 1, take: 1}, {pile: 3, take: 6}, {pile: 2, take: 4}, {pile: 3, take: 4}]"))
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

// The build weighs piles itself, because a script would have to play a large game again to do it.
func TestTheBrowserWeighsAsTheBuildDoes(t *testing.T) {
	browser := js.New(`
		import { replay } from 'static/js/record.js';
		import { Timeline } from 'static/js/timeline.js';
		export const heights = (data, move) => JSON.stringify(new Timeline(replay(JSON.parse(data))).whole.after(move));`)
	for _, yaml := range []string{"piles: 1..60\nalpha: largest", "piles: 3, 0, 2^70, 9\nfactor: 3\nalpha: random\nbeta: random"} {
		game := loadGame(t, yaml)
		w := weigh(game)
		record, _ := movesData(game)
		data, _ := json.Marshal(record)
		for move := 0; move <= game.Len(); move++ {
			var got []float64
			result, err := browser.Call("heights", string(data), move)
			if err := errors.Join(err, json.Unmarshal([]byte(result), &got)); err != nil {
				t.Fatal(err)
			}
			alike := func(a, b float64) bool { return math.Abs(a-b) <= 1e-4 && (a == 0) == (b == 0) }
			if want := w.after(move); !slices.EqualFunc(got, want, alike) {
				t.Fatalf("%s\nafter move %d the browser has %v, and the build %v", yaml, move, got, want)
			}
		}
	}
}
