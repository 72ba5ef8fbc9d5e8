package check

import (
	"math/big"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/engine"
)

func TestTheoremsHoldFarPastTheBuildsRange(t *testing.T) {
	// The counts are binomial: multisets of 1 to p sizes from s number C(p+s, p) − 1.
	for r, positions := range map[Range]int{EveryBuild: 791, {2, 150}: 11475, {3, 40}: 12340, {4, 18}: 7314, {5, 11}: 4367, {6, 7}: 1715} {
		if testing.Short() && r != EveryBuild {
			continue
		}
		report, err := Search(r, Theorems)
		if err != nil || report.Positions != positions || report.MisereChanges != 1 {
			t.Errorf("%+v, %v", report, err)
		}
	}
}

func TestWrongRulesAreCaughtAtTheSmallestCounterexample(t *testing.T) {
	for want, spoil := range map[string]func(*Rules){
		"the nim-sum rule is false, and the smallest counterexample is 1,2,3:": func(r *Rules) {
			r.MoverWins = func(pos engine.Position) bool { return pos.NimSum().Sign() != 0 || pos.NonEmpty() == 3 }
		},
		"the misère rule is false, and the smallest counterexample is 1,1:": func(r *Rules) {
			r.MoverWinsMisere = func(pos engine.Position) bool { // that of plain Nim
				return (pos.NimSum().Sign() != 0) != (pos.Stones().Int64() == int64(pos.NonEmpty()))
			}
		},
		"the longest-game formula is false, and the smallest counterexample is 1,1:": func(r *Rules) {
			r.Longest = func(pos engine.Position) int { return int(pos.Measure().Int64() / 2) }
		},
	} {
		rules := Theorems
		spoil(&rules)
		if _, err := Search(EveryBuild, rules); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAWrongDropIsCaught(t *testing.T) {
	turn := engine.Turn{Number: 2, Move: engine.Move{Pile: 1, Take: big.NewInt(1)}, Before: engine.Of(1, 1, 3), After: engine.Of(2, 0, 6)}
	if err := Drop(turn); err != nil {
		t.Error(err)
	}
	turn.After = engine.Of(1, 0, 3) // nothing doubled
	if err := Drop(turn); err == nil || !strings.Contains(err.Error(), "by 24, not by 2^3·1") {
		t.Errorf("got %v", err)
	}
}

func TestPlainPilesCatchAnEngineThatKeepsTheAlgebraButNotTheRules(t *testing.T) {
	turn := engine.Turn{Number: 1, Move: engine.Move{Pile: 0, Take: big.NewInt(1)}, Before: engine.Of(1, 1, 3), After: engine.Of(0, 2, 6)}
	if err := Turn(turn, NewPlain(turn.Before.Piles(), 2)); err != nil {
		t.Error(err)
	}
	turn.After = engine.Of(0, 0, 16) // which has the right measure
	if err := Turn(turn, NewPlain(turn.Before.Piles(), 2)); Drop(turn) != nil || err == nil || !strings.Contains(err.Error(), "p = 2 and n = 8") {
		t.Errorf("got %v", err)
	}
}

func TestPlainPilesStopAtTheirBudget(t *testing.T) {
	for piles, fits := range map[int]bool{2015: true, 6000: false} {
		sizes := make([]int, piles)
		for i := range sizes {
			sizes[i] = i + 1
		}
		game := engine.NewGame(engine.Of(sizes...))
		if err := game.PlayOut(engine.Largest, engine.Perfect(), 100_000); err != nil {
			t.Fatal(err)
		}
		plain := NewPlain(game.Start().Piles(), 2)
		for turn := range game.Turns() {
			if err := Turn(turn, plain); err != nil {
				t.Fatal(err)
			}
		}
		if (plain.Moves == game.Len()) != fits || plain.Moves == 0 {
			t.Errorf("%d piles: followed %d moves of %d", piles, plain.Moves, game.Len())
		}
	}
}
