package sample

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/engine"
)

// Expect checks claims such as {perfect_winner: Beta}. It returns the number that hold, and a fault for each other.
func (g *Game) Expect(claims input.Node) (held int, err error) {
	pairs, err := claims.Pairs()
	errs := []error{err}
	for _, claim := range pairs {
		err := g.expect(claim.Value)
		if errs = append(errs, claim.Key.Place().Locate(err)); err == nil {
			held++
		}
	}
	return held, errors.Join(errs...)
}

func (g *Game) expect(claim input.Node) error {
	value, err := g.Value(claim.Key)
	text, textErr := claim.Text()
	if claim.Key == "winner" && input.Fold(text) == unfinished {
		if err == nil {
			return claim.Errorf("the game is expected to be unfinished, but %s", g.Result())
		}
		return nil
	}
	if err != nil {
		return err
	}
	if value.Binary || strings.HasSuffix(claim.Key, ".powers") {
		if textErr != nil || text == value.Text {
			return textErr
		}
		return claim.Errorf("%s is %s, not %v; change the game or this claim", claim.Key, value.Text, claim)
	}
	switch truth := value.Exact.(type) {
	case exact.Word:
		name, err := claim.Choice("choice", truth.Among)
		if err != nil || name == truth.Name {
			return err
		}
		return claim.Errorf("%s is %s, not %s%s; change the game, or change this claim and the text that rests on it",
			claim.Key, truth.Name, name, g.why(claim.Key, name))
	case engine.Position:
		piles, err := claim.Integers()
		if err != nil || slices.EqualFunc(piles, truth.Piles(), func(a, b *big.Int) bool { return a.Cmp(b) == 0 }) {
			return err
		}
		return claim.Errorf("%s is %s, not what this says; change the game or this claim", claim.Key, value.Text)
	default:
		x, err := claim.Integer()
		digits := truth.(*big.Int).String()
		if err != nil || x.String() == digits {
			return err
		}
		return claim.Errorf("%s is %s, not %v; change the game or this claim", claim.Key, fault.Clip(digits, 60), claim)
	}
}

// why explains who wins the opening position, since that is the claim that whole chapters rest on.
func (g *Game) why(name, loser string) string {
	start := g.Start()
	if name != "perfect_winner" || !start.NimSumDecides() {
		return ""
	}
	return fmt.Sprintf(": the nim-sum of %s is %s, and Beta wins just when it is 0, so %s does not win",
		PileList(start).Text, plain(start.NimSum()).Text, loser)
}
