package sample

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/engine"
)

func (s Setup) newGame() *engine.Game {
	start, _ := engine.New(s.Piles.piles, s.File.factor) // Both were checked as they were read.
	return engine.NewGame(start)
}

// choosePlayers gives each player a strategy: by name if the file does, and else by who can force a win.
func (g *Game) choosePlayers() error {
	roles := [2]string{"favourite", "underdog"}
	if g.plans["favourite"]+g.plans["underdog"] != "" {
		player, err := favourite(g.Start())
		if err != nil {
			return g.unsearchable(err, "give the strategies to alpha and beta")
		} else if player == engine.Beta {
			roles[0], roles[1] = roles[1], roles[0]
		}
	}
	g.players = [2]string{cmp.Or(g.plans["alpha"], g.plans[roles[0]], perfect), cmp.Or(g.plans["beta"], g.plans[roles[1]], perfect)}
	return nil
}

// play makes the scripted moves and lets the strategies play on. It shows each turn as it is made.
func (g *Game) play(show func(engine.Turn) error) error {
	if err := g.choosePlayers(); err != nil {
		return err
	}
	// Two random players share one stream of numbers, or each would echo the other's.
	f := g.File
	game := g.Game
	made := map[string]engine.Strategy{}
	for _, name := range g.players {
		made[name] = strategies[name].make(f.seed)
	}
	for limit := g.moveLimit(); game.Len() < len(f.opening) || !game.Position().Over() && game.Len() < limit; {
		var move engine.Move
		var err error
		if game.Len() < len(f.opening) {
			move, err = f.scriptedMove(game)
		} else {
			move, err = made[g.players[game.ToMove()]](game.Position())
		}
		if errors.Is(err, engine.ErrBudget) {
			return f.unsearchable(tooLargeToSearch(game.Position()), fmt.Sprintf("give %v a strategy other than perfect", game.ToMove()))
		} else if err != nil {
			return err
		}
		turn, err := game.Play(move)
		if err != nil {
			return err
		}
		if err := show(turn); err != nil {
			return err
		}
	}
	return nil
}

// unsearchable words the fault of a game that needs too long a search. Its advice has a line of its own, for offers to replace.
func (f *File) unsearchable(problem error, otherwise string) error {
	advice := "Use fewer or smaller piles, or " + otherwise + "."
	return &fault.Fault{Place: f.Place("piles"), Message: problem.Error(), Lines: []string{advice}}
}

// moveLimit returns where to stop. If one side always empties a pile, a pile goes in every two moves,
// and by default such a game is played to its end.
func (g *Game) moveLimit() int {
	empties := slices.ContainsFunc(g.players[:], func(name string) bool { return name == "largest" || name == "smallest" })
	if empties && !g.keys["max_moves"].Given() {
		return g.Scripted() + 2*g.Start().NonEmpty()
	}
	return g.maxMoves
}

// WarnUnfinished returns a warning if a game stops short, and its file does not say that it should.
// It takes the game as an argument because equal games in several figures are played only once.
func (f *File) WarnUnfinished(g *Game) error {
	if g == nil || g.Position().Over() || f.keys["max_moves"].Given() {
		return nil
	}
	return f.Place("piles").Warnf("the game is unfinished after %s; set max_moves to play on, or to say that you mean it",
		number.Count(g.Len(), "move"))
}

// tryOpening finds any illegal scripted move in a file that has other faults.
func (f *File) tryOpening() error {
	for game := (Setup{f, f}).newGame(); game.Len() < len(f.opening); {
		move, err := f.scriptedMove(game)
		if err == nil {
			_, err = game.Play(move)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// scriptedMove returns the opening's next move, or says why it cannot be made.
func (f *File) scriptedMove(game *engine.Game) (engine.Move, error) {
	script := f.opening[game.Len()]
	pos := game.Position()
	refuse := func(key, format string, args ...any) (engine.Move, error) {
		return engine.Move{}, script.keys[key].Errorf("move %d %s", game.Len()+1, fmt.Sprintf(format, args...))
	}
	switch {
	case pos.Over():
		return refuse("pile", "comes after the last stone has gone; remove it")
	case game.Len() >= f.maxMoves:
		return refuse("pile", "is past max_moves, which is %s; raise that, or remove the move", number.Int(f.maxMoves))
	case script.pile < 1 || script.pile > pos.Len():
		return refuse("pile", "is in pile %v, but piles count from 1 to %d", script.keys["pile"], pos.Len())
	}
	size := pos.Pile(script.pile - 1)
	switch {
	case size.Sign() == 0:
		return refuse("pile", "is in pile %d, which is empty by then; the piles are %s", script.pile, PileList(pos).Text)
	case script.take == nil:
		return engine.Move{Pile: script.pile - 1, Take: size}, nil
	case script.take.Sign() == 0 || script.take.Cmp(size) > 0:
		return refuse("take", "takes %s from pile %d, which holds %s by then; take from 1 to %[3]s, or all",
			number.Text(script.take), script.pile, fault.Clip(size.String(), 60))
	}
	return engine.Move{Pile: script.pile - 1, Take: script.take}, nil
}
