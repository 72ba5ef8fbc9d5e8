package site

import (
	"context"
	"errors"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/check"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
)

// played is the games, and the search that tests the theorems on every build.
type played struct {
	games  sample.Games
	search check.Report
}

// theorems are the rules that the search puts to the test.
var theorems = &check.Theorems

var search = memo.Func(func(rules *check.Rules) (check.Report, error) { return check.Search(check.EveryBuild, *rules) })

// play keeps to one game for each core, since a large one takes much memory.
func (b *Builder) play(ctx context.Context, sources *sources) (played, error) {
	var files []string
	for _, page := range sources.gameFiles {
		files = append(files, page.file)
	}
	games, gamesErr := each(sources.gameFiles, 1, func(page *pageSource) (*sample.Game, error) {
		defer b.begin("playing " + page.file)()
		return sample.Play(ctx, page.game)
	})
	report, searchErr := search(theorems)
	return played{sample.NewGames(files, games), report}, errors.Join(gamesErr, searchErr)
}
