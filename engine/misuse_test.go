package engine

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
)

func TestATurnKeepsItsOwnTake(t *testing.T) {
	take := big.NewInt(2)
	turn := must(NewGame(Of(5)).Play(Move{0, take}))
	take.SetInt64(99)
	if turn.Move.Take.Int64() != 2 {
		t.Errorf("the turn now takes %v", turn.Move.Take)
	}
}

func TestAGameWithNoBoard(t *testing.T) {
	for _, game := range []*Game{{}, NewGame(Position{})} {
		if winner, finished := game.Winner(); finished {
			t.Errorf("%v has won", winner)
		}
		_, err := game.Play(Move{0, one})
		if !errors.Is(err, ErrIllegalMove) || !errors.Is(err, errNoBoard) {
			t.Errorf("Play: %v", err)
		}
		if err := game.PlayOut(Largest, Largest, 10); !errors.Is(err, errNoBoard) {
			t.Errorf("PlayOut: %v", err)
		}
		if game.Len() != 0 || game.ToMove() != Alpha || len(slices.Collect(game.Turns())) != 0 {
			t.Error("a move has been made")
		}
	}
	if winner, finished := NewGame(Of()).Winner(); winner != Beta || !finished {
		t.Error("Beta has not won on an empty board")
	}
}

func TestTheZeroPositionExplainsItself(t *testing.T) {
	var pos Position
	for i, call := range []func(){
		func() { pos.Factor() }, func() { pos.Stones() }, func() { pos.Measure() }, func() { pos.Weight() },
		func() { pos.NimSum() }, func() { pos.NimSumDecides() }, func() { Of().Equal(pos) },
		func() { must(pos.MoverWins()) }, func() { must(pos.MoverWinsMisere()) }, func() { must(pos.WinningMoves()) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, "zero Position") {
					t.Errorf("call %d: %s", i, got)
				}
			}()
			call()
		}()
	}
}

func TestANilStrategyIsAFaultOnlyOnItsTurn(t *testing.T) {
	game := NewGame(Of(1, 2))
	if err := errors.Join(game.PlayOut(nil, nil, 0), game.PlayOut(Largest, nil, 1), NewGame(Of(3)).PlayOut(Largest, nil, 9)); err != nil {
		t.Error(err)
	}
	if err := game.PlayOut(Largest, nil, 9); fmt.Sprint(err) != "Beta is to make move 2, but has a nil strategy" || game.Len() != 1 {
		t.Errorf("after %d moves: %v", game.Len(), err)
	}
}

func TestPerfectOutlivesASearchThatWasTooLarge(t *testing.T) {
	perfect, small := Perfect(), withFactor(3, 1, 2, 3, 4)
	if _, err := perfect(withFactor(3, 1000, 2000, 3001, 4000)); !errors.Is(err, ErrBudget) {
		t.Fatalf("the budget was not spent: %v", err)
	}
	got, err := perfect(small)
	if want := must(Perfect()(small)); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}
