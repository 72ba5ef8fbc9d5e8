package site

import (
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure/plot"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/check"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/parallel"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// theorems are the rules that the search puts to the test.
var theorems = &check.Theorems

// search tests them beside the steps. Only the figure that reports on it waits for it before the end.
var search = memo.Func(func(rules *check.Rules) (check.Report, error) {
	return memo.Keep("search", func() (check.Report, error) { return check.Search(check.EveryBuild, *rules) })
})

// prepare starts the slow work that need not wait for any step, so that it runs beside them all.
func prepare() {
	parallel.Ahead(tex.Prepare)
	parallel.Ahead(func() { _, _ = search(theorems) })
}

// preparePlots starts ECharts early, unless an earlier build had games with these very texts and so has left their plots.
func preparePlots(games []*source.Page) {
	texts := ""
	for _, page := range games {
		texts += page.Game.Source.Text
	}
	if texts != "" {
		parallel.Ahead(func() { plot.Prepare(texts) })
	}
}
