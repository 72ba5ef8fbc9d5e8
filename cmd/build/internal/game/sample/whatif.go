package sample

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/explosive-nim/explosive-nim/engine"
)

// A Change is a line to try in a game's file or figure.
type Change struct {
	File       *File
	Key, Value string
}

func (c Change) String() string { return c.Key + ": " + c.Value }

// Work is how much may still be done in trying changes. A unit takes about a microsecond, but no clock is read,
// so the same sources give the same offers on any machine.
type Work struct{ Left int }

const (
	workPerGame      = 150
	workPerMove      = 3
	digitsPerWork    = 500 // A move costs one more unit for so many binary digits of M.
	searchesPerTrial = 3   // A search is charged so many times, since the strategies and the values may repeat it.
	stepsPerWork     = 8
)

var errSpent = errors.New("the search for other games has done all that it may")

// Spend reports whether there was that much left.
func (w *Work) Spend(units int) bool {
	w.Left -= units
	return w.Left >= 0
}

// search asks a new solver a question, and charges its steps to the work. If the work is nil, the solver has the usual budget.
func search[T any](w *Work, factor int, ask func(*engine.Solver) (T, error)) (T, error) {
	if w == nil {
		return ask(engine.NewSolver(factor, engine.SearchBudget))
	}
	solver := engine.NewSolver(factor, max(w.Left, 0)*stepsPerWork/searchesPerTrial/4) // One search may use a quarter of what is left.
	defer func() { w.Spend(solver.Steps() * searchesPerTrial / stepsPerWork) }()
	return ask(solver)
}

type whatIf struct {
	change  Change
	changed *File
	work    *Work

	mu    sync.Mutex
	games map[[2]ID]func() (*Game, error)
}

// With returns the games as they would be after a change. They may do only so much work, which one goroutine must spend.
// With nil for the work they are played in full, as a build would play them.
func (all Games) With(c Change, work *Work) Games {
	others := slices.DeleteFunc(slices.Clone(PlayKeys), func(key string) bool { return key == c.Key })
	changed, _ := parse(text{c.File.Source.Name, c.File.Name, c.File.root.Bare(others...) + "\n" + c.String()}) // A file that is at fault just cannot be played.
	if work != nil {
		work.Spend(workPerGame)
	}
	all.whatIf = &whatIf{change: c, changed: changed, work: work, games: map[[2]ID]func() (*Game, error){}}
	return all
}

func (t *whatIf) play(ctx context.Context, s Setup) (*Game, error) {
	key := [2]ID{s.File.ID, s.Piles.ID}
	t.mu.Lock()
	if t.games[key] == nil {
		for _, file := range []**File{&s.File, &s.Piles} {
			if (*file).ID == t.change.File.ID {
				*file = t.changed
			}
		}
		t.games[key] = sync.OnceValues(func() (*Game, error) { return s.playOut(ctx, t.work, t.pay) })
	}
	game := t.games[key]
	t.mu.Unlock()
	return game()
}

// pay takes a turn's cost from the budget. At the start it also makes one search, to learn what the game's searches will cost.
func (t *whatIf) pay(turn engine.Turn) error {
	if t.work == nil {
		return nil
	}
	pos := turn.After
	if turn.Number == 0 {
		t.work.Spend(pos.Len())
	}
	if turn.Number == 0 && !pos.NimSumDecides() {
		if piles, small := SmallPiles(pos); small && len(piles) <= mostSearched {
			if _, err := search(t.work, pos.Factor(), func(s *engine.Solver) (bool, error) { return s.MoverWins(piles...) }); err != nil {
				return errSpent
			}
		}
	}
	if !t.work.Spend(workPerMove + (pos.NonEmpty()+pos.Stones().BitLen())/digitsPerWork) {
		return errSpent
	}
	return nil
}
