// Package site makes a whole site, in memory, from a folder of sources.
//
// [Builder.Build] is a list of steps, each in the file of its name. A step returns a value and its
// faults, and changes nothing that it is given. It carries on past a fault wherever it can, so
// that one run reports them all.
package site

import (
	"context"
	"errors"
	"io/fs"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

// Folders are the folders of a source that a build reads.
var Folders = []string{"content", "templates", "static"}

// A Site is the result of a build.
type Site struct {
	Files map[string][]byte // by path, with forward slashes
	Pages []string          // those of the files that are generated HTML
	Games []*sample.Game
}

// A Builder builds sites. Its zero value is ready.
type Builder struct {
	BaseURL    string                          // where the site will be published, with no slash at the end; optional
	Drafts     bool                            // build the drafts too
	GitIgnores input.Filter                    // optional; good for one build
	Progress   func(task string) (done func()) // optional; called from several goroutines
}

// Build makes the site for a source folder. The site is nil if the error holds a fault.
// It gives up soon after ctx is done.
func (b *Builder) Build(ctx context.Context, folder fs.FS) (*Site, error) {
	go search(theorems) // it needs no source
	sources, loadErr := b.load(folder)
	games := b.play(ctx, sources)
	index, resolveErr := resolve(sources, games)
	bodies, renderErr := b.render(ctx, sources, games, index)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	documents, layoutErr := b.layOut(sources, index, bodies)
	files, checkErr := checkDocuments(sources, documents)
	_, searchErr := search(theorems)
	memo.ForgetUnused()

	err := errors.Join(loadErr, searchErr, resolveErr, renderErr, layoutErr, checkErr)
	if sources.settings.strict {
		err = fault.Harden(err, "a fault, since site.yaml says strict")
	}
	if fault.Fatal(err) {
		return nil, err
	}
	return &Site{Files: files, Pages: documents.generated(), Games: games.Played()}, err
}

func (b *Builder) begin(task string) (done func()) {
	if b.Progress == nil {
		return func() {}
	}
	return b.Progress(task)
}

// each does one thing to every item, so many to a core at a time, and returns the results in order.
func each[Item, Result any](items []Item, perCore int, do func(Item) (Result, error)) ([]Result, error) {
	results, errs := make([]Result, len(items)), make([]error, len(items))
	var group errgroup.Group
	group.SetLimit(perCore * runtime.GOMAXPROCS(0))
	for i, item := range items {
		group.Go(func() error {
			results[i], errs[i] = do(item)
			return nil // one fault must not hide the others
		})
	}
	_ = group.Wait()
	return results, errors.Join(errs...)
}
