package check

import (
	"cmp"
	"context"
	"math/big"

	"github.com/explosive-nim/explosive-nim/engine"
)

// A Replay counts what was followed on plain piles, within their budget.
type Replay struct{ Moves, Explosions int }

// Game checks every move of a game that started from some piles.
func Game(ctx context.Context, piles []*big.Int, game *engine.Game) (Replay, error) {
	if err := Recount(game.Start()); err != nil {
		return Replay{}, err
	}
	plain := NewPlain(piles, game.Start().Factor())
	for turn := range game.Turns() {
		if err := cmp.Or(Turn(turn, plain), ctx.Err()); err != nil {
			return Replay{}, err
		}
	}
	return plain.Replay, nil
}
