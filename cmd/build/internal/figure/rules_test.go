package figure

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/js"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
	"github.com/explosive-nim/explosive-nim/engine"
)

// browser replays a game from its data as a page would, then takes every move back.
var browser = js.New(`
function replay(json) {
  const record = Figures.game({ querySelector: () => ({ textContent: json, getAttribute: () => null }) });
  const game = new Game(record.start, record.factor);
  const say = (move) => move.pile + ':' + move.take;
  const line = () => [game.piles(), game.p, game.measure, Words.number(game.measure), Rules.nimSum(game.piles()),
    game.over ? '' : say(game.perfect()) + ' ' + say(game.largest())].join(' ');
  const lines = [line()];
  for (const turn of record.turns) lines.push(game.play(turn).exploded + ' ' + line());
  while (game.turns.length) game.undo();
  return [...lines, line()].join('\n');
}`, "static/js/rules.js", "static/js/words.js", "static/js/figures.js")

func line(t *testing.T, pos engine.Position) string {
	var choices []string
	for _, strategy := range []engine.Strategy{engine.Perfect(), engine.Largest} {
		if move, err := strategy(pos); err == nil {
			choices = append(choices, fmt.Sprint(move.Pile, ":", move.Take))
		} else if !pos.Over() {
			t.Fatal(err)
		}
	}
	return fmt.Sprintf("%v %d %v %s %v %s", pos, pos.NonEmpty(), pos.Measure(), number.HTML(pos.Measure()), pos.NimSum(), strings.Join(choices, " "))
}

func TestTheBrowsersRulesAgreeWithTheEngine(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	shapes := []struct{ factor, piles, bits int }{{2, 6, 4}, {2, 12, 70}, {2, 3, 3000}, {1, 5, 70}, {4, 5, 70}, {3, 3, 70}, {10, 3, 70}, {3, 4, 2}}
	for round := range 64 {
		shape := shapes[round%len(shapes)]
		piles := []string{"1"}
		for range shape.piles - 1 {
			pile := new(big.Int).Lsh(big.NewInt(int64(r.IntN(4))), uint(r.IntN(shape.bits)))
			piles = append(piles, pile.Add(pile, big.NewInt(int64(r.IntN(2)))).String())
		}
		yaml := fmt.Sprintf("piles: %s\nfactor: %d\nalpha: random\nbeta: %s\nseed: %d\nmax_moves: 40",
			strings.Join(piles, ", "), shape.factor, []string{"random", "perfect", "smallest"}[round%3], round)
		game, err := sample.Load(t.Context(), &fault.Source{Name: "g.yaml", Text: yaml})
		if err != nil {
			t.Fatal(err)
		}
		want := []string{line(t, game.Start())}
		for turn := range game.Turns() {
			want = append(want, fmt.Sprint(turn.Exploded(), " ", line(t, turn.After)))
		}
		data, _ := movesData(game)
		got, err := browser.Call("replay", fmt.Sprintf(`{"piles": %q, "factor": %d, "moves": %q}`, data.Piles, data.Factor, data.Moves))
		if want := strings.Join(append(want, want[0]), "\n"); err != nil || got != want {
			t.Fatalf("%s\n%v\ngot\n%.2000s\nwant\n%.2000s", yaml, err, got, want)
		}
	}
}
