package sample

import (
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/engine"
)

// favourite returns who can force a win from a start.
func favourite(start engine.Position) (engine.Player, error) {
	wins, err := start.MoverWins()
	if err != nil {
		return engine.Alpha, tooLargeToSearch(start)
	} else if wins {
		return engine.Alpha, nil
	}
	return engine.Beta, nil
}

// slip returns the first move that throws away a win, or 0. Only the favourite has one to throw away.
func (g *Game) slip() (exact.Value, error) {
	player, err := favourite(g.Start())
	if err != nil {
		return exact.Value{}, err
	}
	solver := engine.NewSolver(g.Start().Factor(), engine.SearchBudget) // One solver remembers for the whole game.
	for turn := range g.Turns() {
		if turn.Number > g.Scripted() && g.players[player] == perfect {
			break
		} else if turn.Player != player {
			continue
		}
		thrown := turn.After.NimSum().Sign() != 0
		if !turn.After.NimSumDecides() {
			piles, small := SmallPiles(turn.After)
			if thrown, err = solver.MoverWins(piles...); err != nil || !small {
				return exact.Value{}, tooLargeToSearch(turn.After)
			}
		}
		if thrown {
			return count(turn.Number)
		}
	}
	return count(0)
}

// plan returns the strategy of the favourite, or of the other player.
func (g *Game) plan(ofFavourite bool) (exact.Value, error) {
	player, err := favourite(g.Start())
	if err != nil {
		return exact.Value{}, err
	} else if !ofFavourite {
		player = player.Other()
	}
	return word(g.players[player], StrategyNames), nil
}
