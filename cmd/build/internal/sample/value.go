package sample

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strconv"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/engine"
)

// Values of the opening position, or with @k of the position after move k.
var positionValues = map[string]func(moment) (exact.Value, error){
	"piles":          func(m moment) (exact.Value, error) { return PileList(m.Position), nil },
	"p":              func(m moment) (exact.Value, error) { return count(m.NonEmpty()) },
	"all_piles":      func(m moment) (exact.Value, error) { return count(m.Len()) },
	"n":              func(m moment) (exact.Value, error) { return whole(m.Stones()) },
	"measure":        func(m moment) (exact.Value, error) { return whole(m.Measure()) },
	"weight":         func(m moment) (exact.Value, error) { return whole(m.Weight()) },
	"nim_sum":        func(m moment) (exact.Value, error) { return whole(m.NimSum()) },
	"longest":        func(m moment) (exact.Value, error) { return whole(m.Longest()) },
	"bound":          func(m moment) (exact.Value, error) { return whole(m.bound()) },
	"blocks":         func(m moment) (exact.Value, error) { return count((m.Len() + 1) / 4) },
	"doublings":      func(m moment) (exact.Value, error) { return count(max(m.NonEmpty()-1, 0)) },
	"perfect_winner": func(m moment) (exact.Value, error) { return m.winner(m.MoverWins()) },
	"misere_winner":  func(m moment) (exact.Value, error) { return m.winner(m.MoverWinsMisere()) },
	"slack":          moment.slack,
	"grundy":         moment.grundy,
	"games":          moment.games,
	"winning_pile":   winning(func(w win) (exact.Value, error) { return count(w.Pile + 1) }),
	"winning_take":   winning(func(w win) (exact.Value, error) { return whole(w.Take) }),
	"winning_from":   winning(func(w win) (exact.Value, error) { return whole(w.from) }),
	"winning_leave":  winning(func(w win) (exact.Value, error) { return whole(new(big.Int).Sub(w.from, w.Take)) }),
}

// Values of move k, which need their @k.
var moveValues = map[string]func(engine.Turn) (exact.Value, error){
	"player": func(t engine.Turn) (exact.Value, error) { return player(t.Player) },
	"pile":   func(t engine.Turn) (exact.Value, error) { return count(t.Move.Pile + 1) },
	"take":   func(t engine.Turn) (exact.Value, error) { return whole(t.Move.Take) },
	"drop": func(t engine.Turn) (exact.Value, error) {
		return whole(new(big.Int).Sub(t.Before.Measure(), t.After.Measure()))
	},
}

// Values of the game as it was played.
var gameValues = map[string]func(*Game) (exact.Value, error){
	"winner":     (*Game).winner,
	"moves":      func(g *Game) (exact.Value, error) { return count(g.Len()) },
	"explosions": func(g *Game) (exact.Value, error) { return count(g.Explosions) },
	"peak_n":     func(g *Game) (exact.Value, error) { return whole(g.PeakStones) },
	"peak_move":  func(g *Game) (exact.Value, error) { return count(g.PeakMove) },
	"scripted":   func(g *Game) (exact.Value, error) { return count(g.Scripted()) },
	"replayed":   func(g *Game) (exact.Value, error) { return count(g.Replayed) },
	"alpha":      func(g *Game) (exact.Value, error) { return word(g.players[engine.Alpha], StrategyNames), nil },
	"beta":       func(g *Game) (exact.Value, error) { return word(g.players[engine.Beta], StrategyNames), nil },
	"factor":     func(g *Game) (exact.Value, error) { return count(g.Start().Factor()) },
}

// ValueNames lists every value that a game has.
func ValueNames() []string {
	return slices.Concat(
		slices.Sorted(maps.Keys(positionValues)), slices.Sorted(maps.Keys(moveValues)), slices.Sorted(maps.Keys(gameValues)))
}

// Value returns a value by its name, such as "winner", "piles@2" or "measure.digits".
func (g *Game) Value(name string) (exact.Value, error) { return answer(question{g, name}) }

type question struct {
	game *Game
	name string
}

var valueName = regexp.MustCompile(`^([^@.]*)(?:@([^.]*))?(?:\.(?s:(.*)))?$`)

var answer = memo.Func(func(q question) (exact.Value, error) {
	parts := valueName.FindStringSubmatch(q.name)
	value, err := q.game.compute(input.Fold(parts[1]), parts[2])
	if err != nil {
		return value, err
	}
	return with(value, input.Fold(parts[3]))
})

func (g *Game) compute(name, at string) (exact.Value, error) {
	move, err := strconv.Atoi("0" + at)
	switch {
	case !slices.Contains(ValueNames(), name):
		return exact.Value{}, exact.Misnamed{Err: fault.Unknown("value", name, ValueNames())}
	case gameValues[name] != nil && at != "":
		return exact.Value{}, exact.Misnamed{Err: fmt.Errorf("%s belongs to the whole game; remove @%s", name, at)}
	case gameValues[name] != nil:
		return gameValues[name](g)
	case err != nil || move > g.Len():
		return exact.Value{}, fmt.Errorf("%s has no move %s; it has %s", g.Name, at, number.Count(g.Len(), "move"))
	case positionValues[name] != nil:
		return positionValues[name](moment{g.At(move), engine.Player(move % 2)})
	case move == 0:
		return exact.Value{}, exact.Misnamed{Err: fmt.Errorf("%s belongs to a move; say which, as in %[1]s@1", name)}
	}
	return moveValues[name](g.Turn(move))
}

func (g *Game) winner() (exact.Value, error) {
	if winner, finished := g.Winner(); finished {
		return player(winner)
	}
	return word(unfinished, outcomes), fmt.Errorf("the game is unfinished after %s, so it has no winner; raise its max_moves, or use perfect_winner",
		number.Count(g.Len(), "move"))
}

// A moment is a position in a game.
type moment struct {
	engine.Position
	toMove engine.Player
}

func (m moment) winner(moverWins bool, err error) (exact.Value, error) {
	switch {
	case err != nil:
		return exact.Value{}, tooLargeToSearch(m.Position)
	case moverWins:
		return player(m.toMove)
	}
	return player(m.toMove.Other())
}

// A win is the move that perfect play makes, and the size of its pile.
type win struct {
	engine.Move
	from *big.Int
}

func winning(part func(win) (exact.Value, error)) func(moment) (exact.Value, error) {
	return func(m moment) (exact.Value, error) {
		moves, err := m.WinningMoves()
		switch {
		case err != nil:
			return exact.Value{}, tooLargeToSearch(m.Position)
		case len(moves) == 0:
			return exact.Value{}, fmt.Errorf("%v has no winning move from %s; change the game, or this text", m.toMove, PileList(m.Position).Text)
		}
		return part(win{moves[0], m.Pile(moves[0].Pile)})
	}
}

// bound is M/f: no game has more moves, since the lightest stone weighs f.
func (m moment) bound() *big.Int {
	return new(big.Int).Quo(m.Measure(), big.NewInt(int64(m.Factor())))
}

// slack is the bound over the longest game's length, to the nearest whole number.
func (m moment) slack() (exact.Value, error) {
	if m.Over() {
		return exact.Value{}, errors.New("no move is left, so there is no slack")
	}
	longest := m.Longest()
	rounded := new(big.Int).Add(m.bound(), new(big.Int).Rsh(longest, 1))
	return whole(rounded.Quo(rounded, longest))
}

func (m moment) grundy() (exact.Value, error) {
	if piles, small := SmallPiles(m.Position); small {
		if value, err := engine.NewSolver(m.Factor(), engine.SearchBudget).Grundy(piles...); err == nil {
			return count(value)
		}
	}
	return exact.Value{}, fmt.Errorf("a Grundy value takes a search, and this position is past its limit of %s", SearchLimit)
}

func (m moment) games() (exact.Value, error) {
	if games := CountGames(m.Position, engine.SearchBudget); games != nil {
		return whole(games)
	}
	return exact.Value{}, fmt.Errorf("counting games takes a search, and this position is past its limit of %s", SearchLimit)
}

// CountGames returns the number of different games from a position, or nil if the budget is too small.
func CountGames(pos engine.Position, budget int) *big.Int {
	piles, small := SmallPiles(pos)
	if !small {
		return nil
	}
	games, _ := engine.NewSolver(pos.Factor(), budget).Games(piles...)
	return games
}
