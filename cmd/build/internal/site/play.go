package site

import (
	"context"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure/plot"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/check"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/parallel"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// theorems are the rules that the search puts to the test.
var theorems = &check.Theorems

// search tests them beside the steps. Only the figure that reports on it waits for it before the end.
var search = memo.Func(func(rules *check.Rules) (check.Report, error) {
	return memo.KeepValue("search", func() (check.Report, error) { return check.Search(check.EveryBuild, *rules) })
})

// play keeps to one game for each core, since a large one takes much memory.
func (b *Builder) play(ctx context.Context, sources *source.Site) sample.Games {
	var files []*sample.File
	var texts strings.Builder
	for _, page := range sources.Games {
		files = append(files, page.Game)
		texts.WriteString(page.Game.Source.Text)
	}
	if files != nil { // A change to any game needs new plots, and ECharts is slow to start.
		parallel.Ahead(func() { plot.Prepare(texts.String()) })
	}
	var withheld []*sample.File // Their names are known, so that using one is not taken for a misspelling.
	for _, page := range sources.Drafts {
		if page.Game != nil && !b.Drafts {
			withheld = append(withheld, page.Game.Withheld())
		}
	}
	games := sample.NewGames(ctx, slices.Concat(files, withheld))
	_, _ = parallel.Each(files, 1, func(file *sample.File) (*sample.Game, error) {
		defer b.begin("playing " + file.Source.Name)()
		return games.Of(file), nil // Its page reports any fault.
	})
	return games
}
