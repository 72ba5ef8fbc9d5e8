package sample

import (
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

func TestGamesAreCounted(t *testing.T) {
	game, err := Load(t.Context(), &fault.Source{Name: "g.yaml", Text: "piles: 1, 2\nmoves: [{pile: 2, take: 1}]"})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"games": "14", "games@1": "4"} {
		if got, err := game.Value(name); err != nil || got.Text != want {
			t.Errorf("%s is %q (%v), want %s", name, got.Text, err, want)
		}
	}
	game, _ = Load(t.Context(), &fault.Source{Name: "g.yaml", Text: "piles: 1..9\nalpha: largest"})
	if _, err := game.Value("games"); err == nil || !strings.Contains(err.Error(), SearchLimit) {
		t.Errorf("past the limit, got %v", err)
	}
}

func TestAValueIsOfPlayJustIfPlayingOnChangesIt(t *testing.T) {
	const game = "piles: 1, 5, 9\nalpha: smallest\nbeta: smallest\n"
	unplayed, _ := Load(t.Context(), &fault.Source{Text: game + "max_moves: 0"})
	played, _ := Load(t.Context(), &fault.Source{Text: game})
	for _, name := range ValueNames() {
		before, _ := unplayed.Value(name)
		after, _ := played.Value(name)
		if changes := before.Text != after.Text; changes != IsOfPlay(name) {
			t.Errorf("%s goes from %q to %q, and IsOfPlay says %v", name, before.Text, after.Text, IsOfPlay(name))
		}
	}
}
