package site

import (
	"io/fs"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure/plot"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/check"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/parallel"
)

// theorems are the rules that the search puts to the test.
var theorems = &check.Theorems

// search tests them beside the steps. Only the figure that reports on it waits for it before the end.
var search = memo.Func(func(rules *check.Rules) (check.Report, error) {
	return memo.Keep("search", func() (check.Report, error) { return check.Search(check.EveryBuild, *rules) })
})

// prepare starts the slow work that need not wait for any step, so that it runs beside them all.
func prepare(folder fs.FS) {
	parallel.Ahead(func() { // A change to any game needs new plots.
		names, _ := input.List(folder, "content/games", nil) // Loading reports any fault.
		games := ""
		for _, name := range names {
			if !input.IsYAML(name) {
				continue
			}
			if file, err := input.ReadFile(folder, name); err == nil {
				games += file.Text
			}
		}
		if games != "" {
			plot.Prepare(games)
		}
	})
	parallel.Ahead(tex.Prepare)
	parallel.Ahead(func() { _, _ = search(theorems) })
}
