package figure

import (
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
)

func TestWhatIsMapped(t *testing.T) {
	for _, c := range []struct {
		game, start string
		after       int
		smaller     bool
	}{
		{"piles: 2, 0, 1", "1, 2", 0, false},
		{"piles: 50\nmoves: [{pile: 1, take: 46}]", "4", 1, false},
		{"piles: 10^30", "5", 0, true},
		{"piles: 1..40\nalpha: largest", "1, 2", 0, true},
		{"piles: 8, 9\nfactor: 10\nalpha: largest\nbeta: largest", "5", 0, true},
	} {
		game, err := sample.Load(t.Context(), &fault.Source{Name: "g.yaml", Text: c.game})
		if err != nil {
			t.Fatal(err)
		}
		if m := mapOf(game); m.Start().Name() != c.start || m.After != c.after || m.Smaller != c.smaller {
			t.Errorf("%+v is mapped from %s, after move %d (smaller: %v)", c, m.Start().Name(), m.After, m.Smaller)
		}
	}
}
