// Package site makes a whole site, in memory, from a folder of sources.
//
// [Builder.Build] is a list of steps. The first is package source, and each of the others is in the file of its name.
// A step returns a value and its faults, and changes nothing that it is given. It carries on past a fault
// wherever it can, so that one run reports them all.
package site

import (
	"context"
	"errors"
	"io/fs"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/claims"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// Summaries are the files that change whenever any other does.
var Summaries = []string{source.OfflinePath, savedPath}

// A Site is the result of a build.
type Site struct {
	Files map[string][]byte // The keys are paths, with forward slashes.
	Games []*sample.Game

	Origins Origins // They are no part of any file.
}

// A Builder builds sites. Its zero value is ready.
type Builder struct {
	BaseURL string         // The site will be published here. It has no slash at the end, and may be "".
	Drafts  bool           // Drafts are built too.
	Ignores *input.Ignores // It may be nil, and is good for one build.
}

// Build makes the site for a source folder. The site is nil if the error holds a fault.
// It gives up soon after ctx is done.
func (b *Builder) Build(ctx context.Context, folder fs.FS) (*Site, error) {
	prepare()

	sources, loadErr := source.Load(folder, source.Options{Drafts: b.Drafts, Ignores: b.Ignores})
	preparePlots(sources.Games)
	games := b.play(ctx, sources)
	site, index, pagesErr := b.makePages(ctx, sources, games)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}

	harden := sources.Settings.Harden
	stopErr := claims.Stop(claims.Site{
		Pages: index.claims(), Assumptions: sources.Settings.Expect, Games: games,
		Builds: func(changed sample.Games) bool {
			_, _, err := b.makePages(ctx, sources, changed)
			return !fault.HasNew(harden(err), harden(pagesErr))
		},
	})
	_, searchErr := search(theorems)
	memo.ForgetUnused()

	err := harden(errors.Join(loadErr, checkDraftGames(sources, games), searchErr, pagesErr, stopErr))
	if fault.Fatal(err) {
		return nil, err
	}
	site.Origins = findOrigins(index)
	return site, err
}

// makePages is the steps that follow play. The search for offers may repeat them with other games.
func (b *Builder) makePages(ctx context.Context, sources *source.Site, games sample.Games) (*Site, *index, error) {
	index, resolveErr := resolve(sources, games)
	bodies, renderErr := b.render(ctx, sources, games, index)
	if ctx.Err() != nil {
		return nil, nil, ctx.Err()
	}
	documents, layoutErr := b.layOut(sources, index, bodies)
	files, checkErr := checkDocuments(sources, documents)

	site := &Site{Files: files, Games: games.Played()}
	return site, index, errors.Join(resolveErr, renderErr, layoutErr, checkErr)
}
