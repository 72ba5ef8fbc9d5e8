// Package site makes a whole site, in memory, from a folder of sources.
//
// Data goes one way. [Builder.Build] takes an inventory of the content, plays the games, renders
// each page's body, lays the bodies out in templates, checks every link, and only then returns the
// files. It carries on past a fault wherever it can, so that one run reports them all.
package site

import (
	"context"
	"errors"
	"html/template"
	"io/fs"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/check"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/tex"
)

// Folders are the folders of a source that a build reads.
var Folders = []string{"content", "templates", "static"}

// A Site is the result of a build.
type Site struct {
	Files map[string][]byte // by path, with forward slashes
	Pages []string          // the files that are generated HTML
	Games []*sample.Game
}

// A Builder builds sites, one at a time. It remembers games, formulas and figures from one build
// to the next. Its zero value is ready.
type Builder struct {
	BaseURL  string                          // where the site will be published, with no slash at the end; optional
	Progress func(task string) (done func()) // optional; called from several goroutines

	games  memo.Table[gameFile, *sample.Game]
	math   tex.Typesetter
	code   markdown.Highlighter
	bodies memo.Table[template.HTML, tagged]
	assets memo.Table[string, *assets]
	studio figure.Studio
	search memo.Table[check.Range, check.Report]
}

type gameFile struct{ name, text string }

// theorems are the rules that every build puts to the test.
var theorems = check.Theorems

// A build is one run of a Builder.
type build struct {
	*Builder
	ctx    context.Context
	source fs.FS
	*inventory
	settings settings
	layout   *layout
	tables   chan struct{} // one for each game in play, since a large one takes much memory

	mu     sync.Mutex
	faults []error
}

// Build makes the site for a source folder. The site is nil unless the error holds only warnings.
// It gives up soon after ctx is done.
func (builder *Builder) Build(ctx context.Context, source fs.FS) (*Site, error) {
	b := &build{Builder: builder, ctx: ctx, source: source, tables: make(chan struct{}, runtime.GOMAXPROCS(0))}
	var err error
	b.inventory, err = takeInventory(source)
	b.fail(err)
	b.settings, err = readSettings(source, b.settingsFile)
	b.fail(err)
	static, err := b.assets.Get(fingerprint(b.static), func() (*assets, error) { return newAssets(b.static) })
	b.fail(err)
	b.layout, err = newLayout(source, static)
	b.fail(err)
	for _, p := range b.gamePages {
		p.play = sync.OnceValue(func() *sample.Game { return b.play(p.source) })
	}

	go b.searchPositions() // one core is idle while KaTeX is compiled; the result is asked for below
	b.eachPage(b.render)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	_, err = b.searchPositions()
	b.fail(err)
	b.arrange()
	if b.layout != nil {
		b.eachPage(b.layOut)
		b.eachPage(b.checkLinks)
	}
	site := &Site{Files: b.copies, Pages: []string{offlinePath, notFoundPath}, Games: b.playedGames()}
	for _, p := range b.pages() {
		site.Pages = append(site.Pages, p.Path)
	}
	if !fault.Fatal(errors.Join(b.faults...)) {
		b.collect(site.Files)
	}
	if err = errors.Join(b.faults...); fault.Fatal(err) {
		return nil, err
	}
	b.games.Sweep()
	b.math.Sweep()
	b.code.Sweep()
	b.bodies.Sweep()
	b.assets.Sweep()
	b.studio.Sweep()
	return site, err
}

func (b *build) fail(err error) {
	if err != nil {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.faults = append(b.faults, err)
	}
}

// eachPage does one step for every page, on all cores. Steps change only their own page,
// so the result is the same in any order.
func (b *build) eachPage(step func(*page) error) {
	var group errgroup.Group
	group.SetLimit(8 * runtime.GOMAXPROCS(0)) // most of them wait for a formula or a game
	for _, p := range b.pages() {
		group.Go(func() error {
			b.fail(step(p))
			return nil
		})
	}
	_ = group.Wait() // the faults are in b
}

func (b *build) begin(task string) (done func()) {
	if b.Progress == nil {
		return func() {}
	}
	return b.Progress(task)
}

// play returns the game in a file, or nil if its faults keep it from being played.
func (b *build) play(name string) *sample.Game {
	source, err := input.ReadFile(b.source, name)
	if err != nil {
		b.fail(err)
		return nil
	}
	b.tables <- struct{}{}
	defer func() { <-b.tables }()
	defer b.begin("playing " + name)()
	game, err := b.games.Get(gameFile{name, source.Text}, func() (*sample.Game, error) { return sample.Load(b.ctx, source) })
	b.fail(err)
	return game
}

func (b *build) playedGames() []*sample.Game {
	var games []*sample.Game
	for _, p := range b.gamePages {
		if game := p.play(); game != nil {
			games = append(games, game)
		}
	}
	return games
}

func (b *build) searchPositions() (check.Report, error) {
	return b.search.Get(check.EveryBuild, func() (check.Report, error) { return check.Search(check.EveryBuild, theorems) })
}
