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
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/parallel"
)

// Folders are the folders of a source that a build reads.
var Folders = []string{"content", "templates", "static"}

// Summaries are the files that change whenever any other does.
var Summaries = []string{OfflinePath, savedPath}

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
	parallel.Ahead(func() { _, _ = search(theorems) }) // it needs no source
	sources, loadErr := b.load(folder)
	games := b.play(ctx, sources)
	made, makeErr := b.makePages(ctx, sources, games)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	// An offer that takes other branches is built in earnest, so that none can fail.
	builds := func(changed sample.Games) bool {
		_, err := b.makePages(ctx, sources, changed)
		return !fault.HasNew(sources.settings.harden(err), sources.settings.harden(makeErr))
	}
	stopErr := stop(sources, games, slices.Concat(made.index.chapters, made.index.games), builds)
	_, searchErr := search(theorems)
	memo.ForgetUnused()

	err := sources.settings.harden(errors.Join(loadErr, searchErr, makeErr, stopErr))
	if fault.Fatal(err) {
		return nil, err
	}
	return &Site{Files: made.files, Pages: made.documents.generated(), Games: games.Played()}, err
}

// made is what the steps after play come to.
type made struct {
	index     *index
	documents *documents
	files     map[string][]byte
}

func (b *Builder) makePages(ctx context.Context, sources *sources, games sample.Games) (made, error) {
	index, resolveErr := resolve(sources, games)
	bodies, renderErr := b.render(ctx, sources, games, index)
	if ctx.Err() != nil {
		return made{}, ctx.Err()
	}
	documents, layoutErr := b.layOut(sources, index, bodies)
	files, checkErr := checkDocuments(sources, documents)
	return made{index, documents, files}, errors.Join(resolveErr, renderErr, layoutErr, checkErr)
}

func (b *Builder) begin(task string) (done func()) {
	if b.Progress == nil {
		return func() {}
	}
	return b.Progress(task)
}
