package sample

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/engine"
)

// Expect checks claims such as {perfect_winner: Beta}, and returns a fault for each false one.
func (g *Game) Expect(claims input.Node) error {
	pairs, err := claims.Pairs()
	errs := []error{err}
	for _, claim := range pairs {
		errs = append(errs, claim.Key.Place().Locate(g.expect(claim.Value)))
	}
	return errors.Join(errs...)
}

func (g *Game) expect(claim input.Node) error {
	value, err := g.Value(claim.Key)
	if text, _ := claim.Text(); claim.Key == "winner" && input.Fold(text) == "unfinished" {
		if err == nil {
			return claim.Errorf("the game is expected to be unfinished, but %s", g.Result())
		}
		return nil
	}
	if err != nil {
		return err
	}
	if text, err := claim.Text(); strings.HasSuffix(claim.Key, ".binary") || strings.HasSuffix(claim.Key, ".powers") {
		if err != nil || text == value.Text {
			return err
		}
		return claim.Errorf("%s is %s, not %v; change the game or this claim", claim.Key, value.Text, claim)
	}
	switch truth := value.Exact.(type) {
	case engine.Player:
		name, err := claim.Choice("player", []string{"Alpha", "Beta"})
		if err != nil || name == truth.String() {
			return err
		}
		return claim.Errorf("%s is %v, not %s%s; change the game, or change this claim and the text that rests on it",
			claim.Key, truth, name, g.why(claim.Key, truth))
	case engine.Position:
		piles, err := claim.Integers()
		if err != nil || slices.EqualFunc(piles, truth.Piles(), func(a, b *big.Int) bool { return a.Cmp(b) == 0 }) {
			return err
		}
		return claim.Errorf("%s is %s, not what this says; change the game or this claim", claim.Key, value.Text)
	default:
		x, err := claim.Integer()
		exact := truth.(*big.Int).String()
		if err != nil || x.String() == exact {
			return err
		}
		return claim.Errorf("%s is %s, not %v; change the game or this claim", claim.Key, fault.Clip(exact, 60), claim)
	}
}

// why explains who wins the opening position, since that is the claim that whole chapters rest on.
func (g *Game) why(name string, winner engine.Player) string {
	start := g.Start()
	if name != "perfect_winner" || !start.NimSumDecides() {
		return ""
	}
	return fmt.Sprintf(": the nim-sum of %s is %s, and Beta wins just when it is 0, so %v does not win",
		PileList(start).Text, plain(start.NimSum()).Text, winner.Other())
}
