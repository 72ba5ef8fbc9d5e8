package sample

import (
	"errors"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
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
	if value.Exact == nil {
		return err
	}
	wanted, err := claim.Joined()
	if err != nil {
		return err
	}
	truth, err := exact.Equal(claim.Key, value, wanted, NewGames([]*File{g.File}, []*Game{g}).Value)
	if truth == "" {
		return err
	}
	return claim.Errorf("%s, not %s; change the game, or change this claim and the text that rests on it", truth, fault.Clip(wanted.Text, 60))
}
