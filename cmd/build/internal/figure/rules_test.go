package figure

import (
	"encoding/json"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/js"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/engine"
)

// browser reads a game from its data as a page would. Its replay then takes every move back.
var browser = js.New(`
import * as Trial from 'static/js/draw/trial.js';
import * as Piles from 'static/js/piles.js';
import * as Record from 'static/js/record.js';
import * as Rules from 'static/js/rules.js';
import * as Words from 'static/js/words.js';

const gameIn = (json) => Record.replay(JSON.parse(json));

export function written(json) {
  return Piles.write(gameIn(json).start);
}

export function everythingSaid(json) {
  const game = gameIn(json);
  const moves = [undefined, ...game.turns];
  const counts = moves.map((_, move) => ({ p: game.pAfter(move), n: game.stonesAfter(move) }));
  const told = moves.map((turn) => Words.tell(turn, game.startMeasure, game.factor));
  return [...told, Trial.verdict(counts, 100 * game.factor, game.factor)].join('\n');
}

export function hint(json) {
  const { start, factor } = gameIn(json);
  const win = Rules.winningMove(start, factor);
  return Words.hint.amount(win, start[win.pile], true) + Words.table.exactly(win, start[win.pile]);
}

export function replay(json) {
  const record = gameIn(json);
  const game = new Rules.Game(record.start, record.factor);
  const say = (move) => move.pile + ':' + move.take;
  const line = () => [game.piles(), game.p, game.measure, Words.number(game.measure), Rules.nimSum(game.piles()),
    Rules.longest(game.piles(), game.factor), Rules.winningMoves(game.piles(), game.factor).map(say).join(';'),
    game.over ? '' : say(game.perfect()) + ' ' + say(game.largest())].join(' ');
  const lines = [line()];
  for (const turn of record.turns) lines.push(game.play(turn).exploded + ' ' + line());
  while (game.turns.length) game.undo();
  return [...lines, line()].join('\n');
}`)

func loadGame(t *testing.T, yaml string) *sample.Game {
	t.Helper()
	game, err := sample.Load(t.Context(), &fault.Source{Name: "g.yaml", Text: yaml})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// ask calls one of browser's functions with a game's data.
func ask(t *testing.T, function string, game *sample.Game) string {
	t.Helper()
	data, _ := movesData(game)
	shipped, err := json.Marshal(data)
	if err != nil {
		t.Fatal(err)
	}
	answer, err := browser.Call(function, string(shipped))
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func line(t *testing.T, pos engine.Position) string {
	var choices []string
	for _, strategy := range []engine.Strategy{engine.Perfect(), engine.Largest} {
		if move, err := strategy(pos); err == nil {
			choices = append(choices, fmt.Sprint(move.Pile, ":", move.Take))
		} else if !pos.Over() {
			t.Fatal(err)
		}
	}
	moves, err := pos.WinningMoves()
	if err != nil {
		t.Fatal(err)
	}
	var wins []string
	for _, move := range moves {
		wins = append(wins, fmt.Sprint(move.Pile, ":", move.Take))
	}
	return fmt.Sprintf("%v %d %v %s %v %v %s %s", pos, pos.NonEmpty(), pos.Measure(), number.HTML(pos.Measure()), pos.NimSum(),
		pos.Longest(), strings.Join(wins, ";"), strings.Join(choices, " "))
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
		game := loadGame(t, yaml)
		want := []string{line(t, game.Start())}
		for turn := range game.Turns() {
			want = append(want, fmt.Sprint(turn.Exploded(), " ", line(t, turn.After)))
		}
		if got, want := ask(t, "replay", game), strings.Join(append(want, want[0]), "\n"); got != want {
			t.Fatalf("%s\ngot\n%.2000s\nwant\n%.2000s", yaml, got, want)
		}
	}
}

func TestPilesAreShippedWholeAndWrittenAlike(t *testing.T) {
	var cases struct{ Written map[string]string }
	table, err := os.ReadFile("../input/testdata/piles.json")
	if err != nil || json.Unmarshal(table, &cases) != nil || len(cases.Written) == 0 {
		t.Fatal("no cases: ", err)
	}
	for typed, want := range cases.Written {
		game := loadGame(t, "max_moves: 1\npiles: "+typed)
		if build, browser := pilesText(game.Start()), ask(t, "written", game); build != want || browser != want {
			t.Errorf("%s: the build writes %q and the browser %q; want %q", typed, build, browser, want)
		}
	}
}

func TestALongRunShipsSmall(t *testing.T) {
	shipped, err := json.Marshal(positionData(loadGame(t, "piles: 1..25000\nmax_moves: 1").Start()))
	if err != nil || len(shipped) > 100 {
		t.Errorf("%d bytes, %v", len(shipped), err)
	}
}

func TestNothingExplodesWithFactorOne(t *testing.T) {
	for factor, explodes := range map[int]bool{1: false, 2: true} {
		said := ask(t, "everythingSaid", loadGame(t, fmt.Sprint("piles: 1, 2, 3\nfactor: ", factor)))
		if strings.Contains(said, "explo") != explodes {
			t.Errorf("with factor %d:\n%s", factor, said)
		}
	}
}

func TestAHintGivesItsAmountExactly(t *testing.T) {
	for _, pile := range []*big.Int{big.NewInt(7), new(big.Int).Lsh(big.NewInt(1), 64), new(big.Int).Exp(big.NewInt(3), big.NewInt(64), nil)} {
		hint := ask(t, "hint", loadGame(t, fmt.Sprint("max_moves: 1\npiles: ", pile)))
		if !strings.Contains(strings.ReplaceAll(hint, ",", ""), pile.String()) {
			t.Errorf("%v: %s", pile, hint)
		}
	}
}
