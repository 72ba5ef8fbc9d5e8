package engine

import (
	"encoding/json"
	"math/big"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func withFactor(factor int, piles ...int) Position {
	return must(New(Of(piles...).Piles(), factor))
}

func upTo(n int) []int {
	piles := make([]int, n)
	for i := range piles {
		piles[i] = i + 1
	}
	return piles
}

// positions.json was computed by an independent implementation.
func TestReferencePositions(t *testing.T) {
	type facts struct {
		Wins     bool `json:"mover_wins"`
		Grundy   int  `json:"grundy"`
		Longest  int  `json:"longest"`
		Misere   bool `json:"mover_wins_misere"`
		Tripling bool `json:"mover_wins_factor_3"`
	}
	var reference map[string]facts
	if err := json.Unmarshal(must(os.ReadFile("testdata/positions.json")), &reference); err != nil || len(reference) != 209 {
		t.Fatalf("read %d positions: %v", len(reference), err)
	}
	normal := NewSolver(2, 1e8)
	misere := NewMisereSolver(2, 1e8)
	tripling := NewSolver(3, 1e8)
	for name, want := range reference {
		var piles []int
		for size := range strings.SplitSeq(name, ",") {
			piles = append(piles, must(strconv.Atoi(size)))
		}
		searched := facts{
			must(normal.MoverWins(piles...)), must(normal.Grundy(piles...)), must(normal.Longest(piles...)),
			must(misere.MoverWins(piles...)), must(tripling.MoverWins(piles...)),
		}
		pos := Of(piles...)
		computed := facts{
			must(pos.MoverWins()), searched.Grundy, int(pos.Longest().Int64()),
			must(pos.MoverWinsMisere()), must(withFactor(3, piles...).MoverWins()),
		}
		if searched != want || computed != want {
			t.Errorf("%s: searched %+v, computed %+v, want %+v", name, searched, computed, want)
		}
	}
}

// OEIS A363166.
func TestBoutonsSafeTriples(t *testing.T) {
	solver := NewSolver(2, 1e7)
	var safe []string
	for a := 1; a <= 15; a++ {
		for b := a + 1; b <= 15; b++ {
			for c := b + 1; c <= 15; c++ {
				wins := must(Of(a, b, c).MoverWins())
				if wins != must(solver.MoverWins(a, b, c)) {
					t.Errorf("the solver disagrees on %v", Of(a, b, c))
				}
				if !wins {
					safe = append(safe, Of(a, b, c).String())
				}
			}
		}
	}
	if len(safe) != 35 || safe[0] != "1,2,3" || safe[34] != "7,11,12" {
		t.Errorf("safe triples: %v", safe)
	}
}

// OEIS A236305.
func TestLostOrderedTriples(t *testing.T) {
	var counts []int
	for sizes := 1; sizes <= 8; sizes++ {
		lost := 0
		for i := range sizes * sizes * sizes {
			if !must(Of(i%sizes, i/sizes%sizes, i/sizes/sizes).MoverWins()) {
				lost++
			}
		}
		counts = append(counts, lost)
	}
	if want := []int{1, 4, 7, 16, 19, 28, 43, 64}; !slices.Equal(counts, want) {
		t.Errorf("got %v, want %v", counts, want)
	}
}

// OEIS A000337.
func TestLongestGames(t *testing.T) {
	for i, want := range []int{1, 5, 17, 49, 129} {
		game := NewGame(Of(upTo(i + 1)...))
		if err := game.PlayOut(Slowest, Slowest, 1000); err != nil || game.Len() != want || game.Start().Longest().Int64() != int64(want) {
			t.Errorf("1..%d: played %d, formula %v, want %d (%v)", i+1, game.Len(), game.Start().Longest(), want, err)
		}
	}
}

func TestThePuzzleInFigures(t *testing.T) {
	pos := Of(upTo(2015)...)
	longest := new(big.Int).Lsh(big.NewInt(2014), 2015)
	if pos.Longest().Cmp(longest.Add(longest, one)) != 0 {
		t.Error("the longest game is not 2014·2^2015 + 1")
	}
	if m := pos.Measure().String(); pos.Stones().Int64() != 2_031_120 || len(m) != 613 || m[:3] != "764" {
		t.Errorf("n = %v, M = %s", pos.Stones(), m)
	}
	for n := 2012; n <= 2015; n++ {
		want := []int{n, 1, n + 1, 0}[n%4]
		if got := Of(upTo(n)...).NimSum().Int64(); got != int64(want) {
			t.Errorf("the nim-sum of 1..%d is %d, want %d", n, got, want)
		}
	}
}
