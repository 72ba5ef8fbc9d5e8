package sample

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"sync"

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
	"sizes":          func(m moment) (exact.Value, error) { return m.sizes() },
	"p":              func(m moment) (exact.Value, error) { return count(m.NonEmpty()) },
	"all_piles":      func(m moment) (exact.Value, error) { return count(m.Len()) },
	"n":              func(m moment) (exact.Value, error) { return whole(m.Stones()) },
	"measure":        func(m moment) (exact.Value, error) { return whole(m.Measure()) },
	"weight":         func(m moment) (exact.Value, error) { return whole(m.Weight()) },
	"nim_sum":        func(m moment) (exact.Value, error) { return whole(m.NimSum()) },
	"longest":        func(m moment) (exact.Value, error) { return whole(m.Longest()) },
	"bound":          func(m moment) (exact.Value, error) { return whole(m.bound()) },
	"blocks":         func(m moment) (exact.Value, error) { return count((m.NonEmpty() + 1) / 4) },
	"doublings":      func(m moment) (exact.Value, error) { return count(max(m.NonEmpty()-1, 0)) },
	"perfect_winner": func(m moment) (exact.Value, error) { return m.winner(m.MoverWins()) },
	"perfect_loser":  func(m moment) (exact.Value, error) { wins, err := m.MoverWins(); return m.winner(!wins, err) },
	"largest":        func(m moment) (exact.Value, error) { return whole(LargestPile(m.Position)) },
	"misere_winner":  func(m moment) (exact.Value, error) { return m.winner(m.MoverWinsMisere()) },
	"slack":          moment.slack,
	"grundy":         moment.grundy,
	"grundy_options": moment.grundyOptions,
	"games":          moment.games,
	"winning_moves":  moment.winningMoves,
	"winning_pile":   winning(func(_ moment, w engine.Move) *big.Int { return big.NewInt(int64(w.Pile + 1)) }),
	"winning_take":   winning(func(_ moment, w engine.Move) *big.Int { return w.Take }),
	"winning_from":   winning(func(m moment, w engine.Move) *big.Int { return m.Pile(w.Pile) }),
	"winning_leave":  winning(func(m moment, w engine.Move) *big.Int { return new(big.Int).Sub(m.Pile(w.Pile), w.Take) }),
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

// Values of how the game went, which depend on how far it was played.
var playValues = map[string]func(*Game) (exact.Value, error){
	"winner":     func(g *Game) (exact.Value, error) { return g.ending(true) },
	"loser":      func(g *Game) (exact.Value, error) { return g.ending(false) },
	"slip":       (*Game).slip,
	"moves":      func(g *Game) (exact.Value, error) { return count(g.Len()) },
	"explosions": func(g *Game) (exact.Value, error) { return count(g.Explosions()) },
	"peak_n":     func(g *Game) (exact.Value, error) { return whole(g.PeakStones) },
	"peak_move":  func(g *Game) (exact.Value, error) { return count(g.PeakMove) },
	"replayed":   func(g *Game) (exact.Value, error) { return count(g.Replayed.Moves) },
}

// Values of how the game was set up.
var setupValues = map[string]func(*Game) (exact.Value, error){
	"favourite": func(g *Game) (exact.Value, error) { return g.plan(true) },
	"underdog":  func(g *Game) (exact.Value, error) { return g.plan(false) },
	"scripted":  func(g *Game) (exact.Value, error) { return count(g.Scripted()) },
	"alpha":     func(g *Game) (exact.Value, error) { return word(g.players[engine.Alpha], StrategyNames), nil },
	"beta":      func(g *Game) (exact.Value, error) { return word(g.players[engine.Beta], StrategyNames), nil },
	"factor":    func(g *Game) (exact.Value, error) { return count(g.Start().Factor()) },
}

// ValueNames lists every value that a game has.
func ValueNames() []string {
	return slices.Concat(namesIn(positionValues), namesIn(moveValues), namesIn(playValues), namesIn(setupValues))
}

func namesIn[Value any](table map[string]Value) []string { return slices.Sorted(maps.Keys(table)) }

// IsOfPlay reports whether a value depends on how far the game was played.
func IsOfPlay(value string) bool { return playValues[ValueName(value)] != nil }

// Value returns a value by its name, such as "winner", "piles@2" or "measure.digits".
func (g *Game) Value(name string) (exact.Value, error) { return answer(question{g, name}) }

type question struct {
	game *Game
	name string
}

var valueName = regexp.MustCompile(`^([^@.]*)(?:@([^.]*))?(?:\.(?s:(.*)))?$`)

// ValueName returns a value's name without its move or its ending.
func ValueName(value string) string { return input.Fold(valueName.FindStringSubmatch(value)[1]) }

var standIn = sync.OnceValue(func() *Game {
	game, _ := Load(context.Background(), &fault.Source{Text: "piles: 3, 4, 5"})
	return game
})

var moveNumber = regexp.MustCompile(`@0*[1-9]\d*`)

// StandIn returns some value of the sort that a name gives, for checking text that is not worked out.
func StandIn(name string) (exact.Value, error) {
	return standIn().Value(moveNumber.ReplaceAllString(name, "@2"))
}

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
	case name == "stones":
		return exact.Value{}, exact.Misnamed{Err: errors.New("there is no value “stones”; the number of stones is n")}
	case !slices.Contains(ValueNames(), name):
		return exact.Value{}, exact.Misnamed{Err: fault.Unknown("value", name, ValueNames())}
	case (playValues[name] != nil || setupValues[name] != nil) && at != "":
		return exact.Value{}, exact.Misnamed{Err: fmt.Errorf("%s belongs to the whole game; remove @%s", name, at)}
	case playValues[name] != nil:
		return playValues[name](g)
	case setupValues[name] != nil:
		return setupValues[name](g)
	case err != nil || move > g.Len():
		return exact.Value{}, fmt.Errorf("%s has no move %s; it has %s", g.Name, at, number.Count(g.Len(), "move"))
	case positionValues[name] != nil:
		return positionValues[name](moment{g.At(move), engine.Player(move % 2), g.work})
	case move == 0:
		return exact.Value{}, exact.Misnamed{Err: fmt.Errorf("%s belongs to a move; say which, as in %[1]s@1", name)}
	}
	return moveValues[name](g.Turn(move))
}

// ending returns the winner or the loser.
func (g *Game) ending(won bool) (exact.Value, error) {
	if winner, finished := g.Winner(); finished && won {
		return player(winner)
	} else if finished {
		return player(winner.Other())
	}
	return word(unfinished, outcomes), fmt.Errorf("the game is unfinished after %s, so it has no winner; raise its max_moves, or use perfect_winner",
		number.Count(g.Len(), "move"))
}
