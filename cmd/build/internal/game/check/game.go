package check

import (
	"cmp"
	"context"
	"embed"
	"io/fs"
	"math/big"
	"sync"

	explosivenim "github.com/explosive-nim/explosive-nim"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/engine"
)

//go:embed game.go plain.go search.go turn.go
var ownSource embed.FS

// Code identifies these checks and the engine that they test. A check that has passed need not run again until one of them changes.
var Code = sync.OnceValue(func() []byte {
	engineSource, _ := fs.Sub(explosivenim.Files, "engine") // The name is sound.
	return memo.Code(ownSource, engineSource)
})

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
