package engine

import (
	"errors"
	"fmt"
	"math/big"
	"testing"
)

func TestCountingGames(t *testing.T) {
	for _, c := range []struct {
		factor int
		piles  []int
		games  int64
	}{
		{2, nil, 1}, {2, []int{0, 5}, 16}, {2, []int{1, 1}, 4}, {2, []int{1, 2}, 14}, {2, []int{2, 3}, 150},
		{2, []int{1, 2, 3}, 93_460}, {2, []int{1, 4, 5}, 847_774_268}, {2, []int{3, 4, 5}, 6_010_663_040}, {3, []int{2, 3}, 796},
	} {
		solver := NewSolver(c.factor, SearchBudget)
		for range 2 { // the second answer is remembered, and must not share memory with the first
			games, err := solver.Games(c.piles...)
			if err != nil || games.Int64() != c.games {
				t.Fatalf("%v has %v games (%v), want %d", c.piles, games, err, c.games)
			}
			lengths, err := solver.GamesByLength(c.piles...)
			for _, count := range lengths {
				games.Sub(games, count)
				count.SetInt64(-1)
			}
			if longest, _ := solver.Longest(c.piles...); err != nil || games.Sign() != 0 || len(lengths) != longest+1 {
				t.Errorf("%v has %d lengths, which miss %v games (%v)", c.piles, len(lengths), games, err)
			}
		}
	}
}

func TestCountingGamesByLength(t *testing.T) {
	const want = "[0 0 0 6 96 682 2840 7752 14714 20096 20103 14812 8040 3205 917 176 20 1]"
	if got, err := NewSolver(2, SearchBudget).GamesByLength(1, 2, 3); fmt.Sprint(got) != want {
		t.Errorf("got %v (%v), want %s", got, err, want)
	}
}

func TestCountsOutgrowAWord(t *testing.T) {
	if got, err := NewSolver(2, SearchBudget).Games(101); err != nil || got.Cmp(new(big.Int).Lsh(one, 100)) != 0 {
		t.Errorf("a pile of 101 has %v games (%v), want 2^100", got, err)
	}
}

func TestCountingKeepsToItsBudget(t *testing.T) {
	total, byLength := NewSolver(2, 500), NewSolver(2, 500)
	_, totalErr := total.Games(3, 4, 5)
	_, lengthErr := byLength.GamesByLength(3, 4, 5)
	if !errors.Is(totalErr, ErrBudget) || !errors.Is(lengthErr, ErrBudget) || max(total.Steps(), byLength.Steps()) > 500 {
		t.Errorf("got %v after %d steps, and %v after %d", totalErr, total.Steps(), lengthErr, byLength.Steps())
	}
}
