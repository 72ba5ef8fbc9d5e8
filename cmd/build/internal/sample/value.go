package sample

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strconv"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/engine"
)

// A moment is a position in a game. Each function below returns an int, a *big.Int,
// an engine.Player, an engine.Position for its piles, or an error.
type moment struct {
	engine.Position
	toMove engine.Player
}

// Values of the opening position, or with @k of the position after move k.
var positionValues = map[string]func(moment) any{
	"piles":          func(m moment) any { return m.Position },
	"p":              func(m moment) any { return m.NonEmpty() },
	"n":              func(m moment) any { return m.Stones() },
	"measure":        func(m moment) any { return m.Measure() },
	"weight":         func(m moment) any { return m.Weight() },
	"nim_sum":        func(m moment) any { return m.NimSum() },
	"longest":        func(m moment) any { return m.Longest() },
	"bound":          func(m moment) any { return m.bound() },
	"slack":          func(m moment) any { return m.slack() },
	"blocks":         func(m moment) any { return (m.Len() + 1) / 4 },
	"doublings":      func(m moment) any { return max(m.NonEmpty()-1, 0) },
	"winning_pile":   func(m moment) any { return m.winning(func(move engine.Move) any { return move.Pile + 1 }) },
	"winning_take":   func(m moment) any { return m.winning(func(move engine.Move) any { return move.Take }) },
	"winning_from":   func(m moment) any { return m.winning(func(move engine.Move) any { return m.Pile(move.Pile) }) },
	"winning_leave":  func(m moment) any { return m.winning(m.left) },
	"grundy":         func(m moment) any { return m.grundy() },
	"perfect_winner": func(m moment) any { return m.winner(m.MoverWins()) },
	"misere_winner":  func(m moment) any { return m.winner(m.MoverWinsMisere()) },
}

// Values of move k, which need their @k.
var moveValues = map[string]func(engine.Turn) any{
	"player": func(t engine.Turn) any { return t.Player },
	"pile":   func(t engine.Turn) any { return t.Move.Pile + 1 },
	"take":   func(t engine.Turn) any { return t.Move.Take },
	"drop":   func(t engine.Turn) any { return new(big.Int).Sub(t.Before.Measure(), t.After.Measure()) },
}

// Values of the game as it was played.
var gameValues = map[string]func(*Game) any{
	"winner":     (*Game).winner,
	"moves":      func(g *Game) any { return g.Len() },
	"explosions": func(g *Game) any { return g.Explosions },
	"peak_n":     func(g *Game) any { return g.PeakStones },
	"peak_move":  func(g *Game) any { return g.PeakMove },
	"factor":     func(g *Game) any { return g.Start().Factor() },
}

// ValueNames lists every value that a game has.
func ValueNames() []string {
	return slices.Concat(slices.Sorted(maps.Keys(positionValues)), slices.Sorted(maps.Keys(moveValues)), slices.Sorted(maps.Keys(gameValues)))
}

var valueName = regexp.MustCompile(`^([^@.]*)(?:@([^.]*))?(?:\.(.*))?$`)

// Value returns a value by its name, such as "winner", "piles@2" or "measure.digits".
func (g *Game) Value(name string) (Value, error) {
	return g.values.Get(name, func() (Value, error) {
		parts := valueName.FindStringSubmatch(name)
		if parts == nil {
			return Value{}, fault.Unknown("value", name, ValueNames())
		}
		return write(g.compute(input.Fold(parts[1]), parts[2]), input.Fold(parts[3]))
	})
}

func (g *Game) compute(name, at string) any {
	move, err := strconv.Atoi("0" + at)
	switch {
	case !slices.Contains(ValueNames(), name):
		return fault.Unknown("value", name, ValueNames())
	case gameValues[name] != nil && at != "":
		return fmt.Errorf("%s belongs to the whole game; remove @%s", name, at)
	case gameValues[name] != nil:
		return gameValues[name](g)
	case err != nil || move > g.Len():
		return fmt.Errorf("%s has no move %s; it has %s", g.Name, at, number.Count(g.Len(), "move"))
	case positionValues[name] != nil:
		return positionValues[name](moment{g.At(move), engine.Player(move % 2)})
	case move == 0:
		return fmt.Errorf("%s belongs to a move; say which, as in %[1]s@1", name)
	}
	return moveValues[name](g.Turn(move))
}

func (g *Game) winner() any {
	if winner, finished := g.Winner(); finished {
		return winner
	}
	return fmt.Errorf("the game is unfinished after %s, so it has no winner; raise its max_moves, or use perfect_winner", number.Count(g.Len(), "move"))
}

func (m moment) winner(moverWins bool, err error) any {
	switch {
	case err != nil:
		return tooLargeToSearch(m.Position)
	case moverWins:
		return m.toMove
	}
	return m.toMove.Other()
}

// winning returns a part of the move that perfect play makes.
func (m moment) winning(part func(engine.Move) any) any {
	moves, err := m.WinningMoves()
	switch {
	case err != nil:
		return tooLargeToSearch(m.Position)
	case len(moves) == 0:
		return fmt.Errorf("%v has no winning move from %s; change the game, or this text", m.toMove, PileList(m.Position).Text)
	}
	return part(moves[0])
}

func (m moment) left(move engine.Move) any { return new(big.Int).Sub(m.Pile(move.Pile), move.Take) }

// bound is M/f: no game has more moves, since the lightest stone weighs f.
func (m moment) bound() *big.Int {
	return new(big.Int).Quo(m.Measure(), big.NewInt(int64(m.Factor())))
}

// slack is the bound over the longest game's length, to the nearest whole number.
func (m moment) slack() any {
	if m.Over() {
		return errors.New("no move is left, so there is no slack")
	}
	longest := m.Longest()
	rounded := new(big.Int).Add(m.bound(), new(big.Int).Rsh(longest, 1))
	return rounded.Quo(rounded, longest)
}

func (m moment) grundy() any {
	tooLarge := fmt.Errorf("a Grundy value takes a search, and this position is past its limit of %s", SearchLimit)
	piles, small := SmallPiles(m.Position)
	if !small {
		return tooLarge
	}
	solver := engine.NewSolver(m.Factor(), engine.SearchBudget)
	value, err := solver.Grundy(piles...)
	if err != nil {
		return tooLarge
	}
	return value
}
