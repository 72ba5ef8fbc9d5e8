package engine

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

// playPlainly is the rule as the puzzle words it: an explosion multiplies each pile in turn.
func playPlainly(piles []*big.Int, move Move, factor int) {
	if piles[move.Pile].Sub(piles[move.Pile], move.Take).Sign() == 0 {
		for _, pile := range piles {
			pile.Mul(pile, big.NewInt(int64(factor)))
		}
	}
}

func randomPosition(r *rand.Rand, maxPiles, maxBits, factor int) Position {
	piles := make([]*big.Int, 1+r.IntN(maxPiles))
	for i := range piles {
		piles[i] = below(rand.NewPCG(r.Uint64(), 0), new(big.Int).Lsh(one, uint(1+r.IntN(maxBits))))
	}
	return must(New(piles, factor))
}

func TestEveryMoveFollowsThePlainRulesAndDropsExactly(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		factor := 1 + r.IntN(10)
		pos := randomPosition(r, 12, 130, factor)
		piles := pos.Piles()
		strategies := []Strategy{Random(r.Uint64()), Random(r.Uint64()), Largest, Smallest, Slowest}
		for !pos.Over() {
			move := must(strategies[r.IntN(len(strategies))](pos))
			next := must(pos.Play(move))
			playPlainly(piles, move, factor)

			p, n, xor := 0, new(big.Int), new(big.Int)
			for _, pile := range piles {
				p += pile.Sign()
				n.Add(n, pile)
				xor.Xor(xor, pile)
			}
			got := fmt.Sprint(next.Piles(), next.NonEmpty(), next.Stones(), next.NimSum())
			if want := fmt.Sprint(piles, p, n, xor); got != want {
				t.Fatalf("%v, %v, factor %d: got %s, want %s", pos, move, factor, got, want)
			}
			want := new(big.Int).Exp(big.NewInt(int64(factor)), big.NewInt(int64(pos.NonEmpty())), nil)
			if drop := new(big.Int).Sub(pos.Measure(), next.Measure()); drop.Cmp(want.Mul(want, move.Take)) != 0 {
				t.Fatalf("%v, %v, factor %d: M fell by %v, want %v", pos, move, factor, drop, want)
			}
			if largest, err := Largest(next); err == nil {
				first := slices.IndexFunc(piles, func(pile *big.Int) bool { return pile.Cmp(slices.MaxFunc(piles, (*big.Int).Cmp)) == 0 })
				if largest.Pile != first || !next.Equal(must(New(piles, factor))) || next.Equal(pos) {
					t.Fatalf("%v: the largest is pile %d, not %d", next, first, largest.Pile)
				}
			}
			pos = next
		}
	}
}

// Piles last changed at different times, and differ only in their last digit.
func TestNearlyEqualPilesAreOrderedExactly(t *testing.T) {
	for _, factor := range []int{2, 3} {
		huge := new(big.Int).Lsh(one, 500)
		pos := must(New([]*big.Int{huge, huge, one, huge}, factor))
		pos = must(must(pos.Play(Move{2, one})).Play(Move{0, one}))
		if largest, smallest := must(Largest(pos)).Pile, must(Smallest(pos)).Pile; largest != 1 || smallest != 0 {
			t.Errorf("factor %d: largest %d, smallest %d", factor, largest, smallest)
		}
	}
}

func TestPerfectNeverLosesAWonPosition(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for _, c := range []struct{ factor, piles, bits int }{{1, 9, 80}, {2, 9, 80}, {4, 9, 80}, {3, 3, 80}, {3, 4, 2}} {
		for range 60 {
			game := NewGame(randomPosition(r, c.piles, c.bits, c.factor))
			want, alpha, beta := Alpha, Perfect(), Random(r.Uint64())
			if !must(game.Start().MoverWins()) {
				want, alpha, beta = Beta, beta, alpha
			}
			err := game.PlayOut(alpha, beta, 100_000)
			if winner, finished := game.Winner(); err != nil || !finished || winner != want {
				t.Fatalf("%v, factor %d: %v did not win (%v)", game.Start(), c.factor, want, err)
			}
		}
	}
}

func TestTheoryAgreesWithSearchForEveryFactor(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for factor := 1; factor <= 5; factor++ {
		normal := NewSolver(factor, 1e8)
		misere := NewMisereSolver(factor, 1e8)
		for range 60 {
			pos := randomPosition(r, 4, 2, factor)
			piles := must(pos.smallPiles())
			got := fmt.Sprint(must(pos.WinningMoves()), must(pos.MoverWinsMisere()), pos.Longest())
			want := fmt.Sprint(must(pos.searchWins(normal, -1)), must(misere.MoverWins(piles...)), must(normal.Longest(piles...)))
			if got != want {
				t.Fatalf("%v, factor %d: got %s, want %s", pos, factor, got, want)
			}
			if lost := must(misere.Grundy(piles...)) == 0; lost == must(misere.MoverWins(piles...)) {
				t.Fatalf("%v, factor %d: misère value and winner disagree", pos, factor)
			}
		}
	}
}

// Authors' seeded games depend on these exact choices, so they may never change.
func TestRandomIsFixedForEver(t *testing.T) {
	piles := append(Of(5, 0, 9).Piles(), new(big.Int).Lsh(one, 70))
	game, random := NewGame(must(New(piles, 2))), Random(1)
	if err := game.PlayOut(random, random, 6); err != nil {
		t.Fatal(err)
	}
	var moves []Move
	for turn := range game.Turns() {
		moves = append(moves, turn.Move)
	}
	if got, want := fmt.Sprint(moves), "[{0 3} {3 774131153861508712280} {2 9} {0 1} {3 447327006505401908157} {3 11494949133558815215}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCallersCannotCorruptAGame(t *testing.T) {
	piles := Of(1, 2, 3).Piles()
	game := NewGame(must(New(piles, 2)))
	take := big.NewInt(1)
	turn := must(game.Play(Move{1, take}))
	pos := game.Position()
	replayed := slices.Collect(game.Turns())[0]
	for _, x := range append(pos.Piles(), piles[0], take, turn.Move.Take, game.Move(0).Take, replayed.Move.Take,
		pos.Pile(0), pos.Stones(), pos.NimSum(), pos.Measure(), pos.Weight(), must(Slowest(pos)).Take) {
		x.SetInt64(99)
	}
	turn = slices.Collect(game.Turns())[0]
	if got := fmt.Sprint(turn.Before, turn.Move, turn.After, pos, pos.Stones(), pos.NimSum(), pos.Weight()); got != "1,2,3 {1 1} 1,1,3 1,1,3 5 3 8" {
		t.Error(got)
	}
}

func TestRefusals(t *testing.T) {
	for _, move := range []Move{{-1, one}, {3, one}, {0, nil}, {0, new(big.Int)}, {0, big.NewInt(3)}, {1, one}} {
		if _, err := Of(2, 0, 6).Play(move); !errors.Is(err, ErrIllegalMove) {
			t.Errorf("%v: %v", move, err)
		}
	}
	for _, strategy := range []Strategy{Largest, Smallest, Slowest, Perfect(), Random(1)} {
		if _, err := strategy(Of()); !errors.Is(err, ErrOver) {
			t.Errorf("on an empty board: %v", err)
		}
	}
	for factor, pile := range map[int]*big.Int{0: one, 1: nil, 2: big.NewInt(-1)} {
		if _, err := New([]*big.Int{pile}, factor); err == nil {
			t.Errorf("New accepted pile %v with factor %d", pile, factor)
		}
	}
	for _, piles := range [][]int{{9, 9, 9}, upTo(9), {1 << 30, 1 << 30}} {
		solver := NewSolver(2, 100)
		if _, err := solver.Grundy(piles...); !errors.Is(err, ErrBudget) || solver.Steps() > 100 {
			t.Errorf("%v: %v after %d steps", piles, err, solver.Steps())
		}
	}
}
