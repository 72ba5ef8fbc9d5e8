package plot

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/js"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
	"github.com/explosive-nim/explosive-nim/engine"
)

// browser plays a game, and plots all of it by the tuning in a plot's options.
var browser = js.New(`
function plot(options, piles, factor, played) {
  const { tuning } = JSON.parse(options);
  const game = new Game(Array.from(piles), factor);
  for (const move of played) game.play({ pile: move.Pile, take: move.Take });
  const { moves, marks } = Series.choose(game, 0, game.turns.length, tuning);
  return JSON.stringify({ exact: Series.exact(game, tuning), moves, marks, values: moves.map(Series.values(game, tuning)) });
}`, "static/js/rules.js", "static/js/series.js")

type browserSeries struct {
	Exact        bool
	Moves, Marks []int
	Values       []map[Panel]float64
}

func plotInBrowser(t *testing.T, game *sample.Game) (plotted browserSeries) {
	option, err := options(newSeries(game), []Panel{Measure})
	if err != nil {
		t.Fatal(err)
	}
	played := make([]engine.Move, game.Len())
	for i := range played {
		played[i] = game.Move(i)
	}
	result, err := browser.Call("plot", string(option), game.Start().Piles(), game.Start().Factor(), played)
	if err == nil {
		err = json.Unmarshal([]byte(result), &plotted)
	}
	if err != nil {
		t.Fatal(err)
	}
	return plotted
}

// nearTies is a thinned game whose explosions each raise n by less than floating point can tell, up to an unmarked peak.
func nearTies() string {
	var piles, moves string
	for i := range 28 {
		piles += fmt.Sprintf("2^%d, ", max(200-i, 174))
		moves += fmt.Sprintf("- {pile: %d, take: all}\n", i+1)
	}
	return "piles: " + piles + "9, 9\nmax_moves: 300\nmoves:\n" + moves
}

func TestTheBrowserPlotsAsTheBuildDoes(t *testing.T) {
	games := []string{
		"piles: 499999", // the last game to be exact, and the first to be scaled
		"piles: 500000",
		"piles: 120, 120\nmax_moves: 239", // the last to be whole, and the first to be thinned
		"piles: 120, 120\nmax_moves: 240",
		"piles: 1..300\nalpha: largest",
		nearTies(),
	}
	r := rand.New(rand.NewPCG(7, 7))
	strategies := []string{"random", "largest", "smallest"}
	for seed := range 36 {
		first := []int{1, 40, 1 << 60}[r.IntN(3)]
		games = append(games, fmt.Sprintf("piles: %d..%d\nfactor: %d\nalpha: %s\nbeta: %s\nseed: %d\nmax_moves: 600",
			first, first+[]int{2, 9, 60, 260}[seed%4], []int{1, 2, 3, 10}[r.IntN(4)], strategies[r.IntN(3)], strategies[r.IntN(3)], seed))
	}
	for _, yaml := range games {
		game := load(t, yaml)
		want, got := newSeries(game), plotInBrowser(t, game)
		if got.Exact != want.exact || !slices.Equal(got.Moves, want.moves) || !slices.Equal(got.Marks, want.marks) {
			t.Fatalf("%s\ngot  %v %v %v\nwant %v %v %v", yaml, got.Exact, got.Moves, got.Marks, want.exact, want.moves, want.marks)
		}
		for i, move := range want.moves {
			for _, panel := range []Panel{Measure, Stones} {
				// The build rounds to thousandths.
				if got, want := got.Values[i][panel], want.value(panel, move); math.Abs(got-want) > 0.000501 {
					t.Fatalf("%s\nthe %s after move %d: got %v, want %v", yaml, panel, move, got, want)
				}
			}
		}
	}
}
