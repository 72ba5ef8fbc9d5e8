package site

import (
	"context"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/parallel"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// play keeps to one game for each core, since a large one takes much memory.
func (b *Builder) play(ctx context.Context, sources *source.Site) sample.Games {
	var files []*sample.File
	for _, page := range sources.Games {
		files = append(files, page.Game)
	}
	var withheld []*sample.File // Their names are known, so that using one is not taken for a misspelling.
	for _, page := range sources.Drafts {
		if page.Game != nil && !b.Drafts {
			withheld = append(withheld, page.Game.Withheld())
		}
	}
	games := sample.NewGames(ctx, slices.Concat(files, withheld))
	_, _ = parallel.Each(files, 1, func(file *sample.File) (*sample.Game, error) {
		return games.Of(file), nil // Its page reports any fault.
	})
	return games
}
