package plot

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/js"
	"github.com/explosive-nim/explosive-nim/engine"
)

// browser plays a game, and plots the stretch that a plot's options ask for.
var browser = js.New(`
import { Game } from 'static/js/rules.js';
import * as Series from 'static/js/series.js';

export function plot(options, piles, factor, played) {
  const { tuning, log, xAxis: [{ min, max }] } = JSON.parse(options);
  const game = new Game(Array.from(piles), factor);
  for (const move of played) game.play({ pile: move.Pile, take: move.Take });
  return JSON.stringify(Series.plot({ game, from: min, to: Math.min(max, game.turns.length), log, tuning }));
}`)

type browserSeries struct {
	Moves  []int
	Units  map[Panel]unit
	Points map[string][][]any
}

func plotInBrowser(t *testing.T, s series) (plotted browserSeries) {
	option, err := options(s, []Panel{Measure})
	if err != nil {
		t.Fatal(err)
	}
	played := make([]engine.Move, s.game.Len())
	for i := range played {
		played[i] = s.game.Move(i)
	}
	result, err := browser.Call("plot", string(option), s.game.Start().Piles(), s.game.Start().Factor(), played)
	if err == nil {
		err = json.Unmarshal([]byte(result), &plotted)
	}
	if err != nil {
		t.Fatal(err)
	}
	return plotted
}

// alike allows for the build's rounding to thousandths.
func alike(got, want any) bool {
	if height, ok := want.(float64); ok {
		return math.Abs(got.(float64)-height) <= 0.000501
	}
	return fmt.Sprint(got) == fmt.Sprint(want)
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
		"piles: 1, 2\nmax_moves: 0",
		"piles: 1",
		nearTies(),
	}
	r := rand.New(rand.NewPCG(7, 7))
	strategies := []string{"random", "largest", "smallest"}
	for seed := range 36 {
		first := []int{1, 40, 1 << 60}[r.IntN(3)]
		games = append(games, fmt.Sprintf("piles: %d..%d\nfactor: %d\nalpha: %s\nbeta: %s\nseed: %d\nmax_moves: 600",
			first, first+[]int{2, 9, 60, 260}[seed%4], []int{1, 2, 3, 10}[r.IntN(4)], strategies[r.IntN(3)], strategies[r.IntN(3)], seed))
	}
	for i, yaml := range games {
		game := load(t, yaml)
		for _, request := range []Request{{Game: game, Scale: []Scale{Share, Log}[i%2]}, {Game: game, Closeup: []int{12, 60}[r.IntN(2)]}} {
			want := newSeries(request)
			got, points := plotInBrowser(t, want), want.points()
			if !maps.Equal(got.Units, want.units) || !slices.Equal(got.Moves, want.moves) || len(got.Points) != len(points) {
				t.Fatalf("%s\ngot  %v %v\nwant %v %v", yaml, got.Units, got.Moves, want.units, want.moves)
			}
			for name, want := range points {
				if !slices.EqualFunc(got.Points[name], want, func(a, b []any) bool { return slices.EqualFunc(a, b, alike) }) {
					t.Fatalf("%s\n%s:\ngot  %v\nwant %v", yaml, name, got.Points[name], want)
				}
			}
		}
	}
}
