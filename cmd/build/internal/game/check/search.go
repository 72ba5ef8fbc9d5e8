package check

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/explosive-nim/explosive-nim/engine"
)

// A Range is every position with 1 to Piles piles of 1 to Stones stones each, in any order.
type Range struct{ Piles, Stones int }

// EveryBuild is the range that a build searches. The tests go much further.
var EveryBuild = Range{Piles: 5, Stones: 7}

// Rules are the theorems under test, each as a way to answer without searching.
type Rules struct {
	MoverWins       func(engine.Position) bool
	MoverWinsMisere func(engine.Position) bool
	Longest         func(engine.Position) int
}

// Theorems are the rules that the site proves. With doubling none of them searches, so none fails.
var Theorems = Rules{
	MoverWins:       func(pos engine.Position) bool { return pos.NimSum().Sign() != 0 },
	MoverWinsMisere: func(pos engine.Position) bool { wins, _ := pos.MoverWinsMisere(); return wins },
	Longest:         func(pos engine.Position) int { return int(pos.Longest().Int64()) },
}

// A Report counts what a search found. Each rule was compared on all of its positions.
type Report struct {
	Range
	Positions     int
	Lost          int // The player to move loses so many.
	MisereChanges int // So many change their winner when the last stone loses.
	Longest       int // The longest game from any of them has so many moves.
	Steps         int
}

// Search has the solver decide a range of positions, and compares its answers with the rules.
// A disagreement is an error that names the smallest counterexample.
func Search(r Range, rules Rules) (Report, error) {
	normal := engine.NewSolver(engine.Doubling, math.MaxInt)
	misere := engine.NewMisereSolver(engine.Doubling, math.MaxInt)
	slow := engine.NewSolver(engine.Doubling, math.MaxInt)
	report := Report{Range: r}
	for _, piles := range r.positions() {
		wins, err1 := normal.MoverWins(piles...)
		winsMisere, err2 := misere.MoverWins(piles...)
		longest, err3 := slow.Longest(piles...)
		pos := engine.Of(piles...)
		if err := cmp.Or(err1, err2, err3,
			compare("the nim-sum rule", "does the mover win?", pos, rules.MoverWins(pos), wins),
			compare("the misère rule", "does the mover win?", pos, rules.MoverWinsMisere(pos), winsMisere),
			compare("the longest-game formula", "how many moves?", pos, rules.Longest(pos), longest),
		); err != nil {
			return report, err
		}
		report.Positions++
		report.Longest = max(report.Longest, longest)
		if !wins {
			report.Lost++
		}
		if wins != winsMisere {
			report.MisereChanges++
		}
	}
	report.Steps = normal.Steps() + misere.Steps() + slow.Steps()
	return report, nil
}

func compare[T comparable](rule, question string, pos engine.Position, claimed, found T) error {
	if claimed == found {
		return nil
	}
	return fmt.Errorf("%s is false, and the smallest counterexample is %v: %s The rule says %v, and exhaustive search says %v",
		rule, pos, question, claimed, found)
}

// positions lists the range with each position's piles ascending: fewest stones, then fewest piles, first.
func (r Range) positions() [][]int {
	all := [][]int{nil}
	for i := 0; i < len(all); i++ {
		if piles := all[i]; len(piles) < r.Piles {
			for size := slices.Max(append([]int{1}, piles...)); size <= r.Stones; size++ {
				all = append(all, append(slices.Clone(piles), size))
			}
		}
	}
	stones := func(piles []int) (n int) {
		for _, pile := range piles {
			n += pile
		}
		return n
	}
	slices.SortStableFunc(all, func(a, b []int) int { return stones(a) - stones(b) })
	return all[1:]
}
