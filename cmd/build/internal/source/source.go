// Package source reads a site's folder: it lists the files, decides what each will become, and parses them.
// It plays no game and renders nothing.
package source

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/parallel"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/theme"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/theme/asset"
)

// Folders are the folders of a source that a build reads.
var Folders = []string{"content", "templates", "static"}

// A Site is every file of a site, read and parsed.
type Site struct {
	Names
	Settings Settings
	Chapters []*Page
	Games    []*Page
	Drafts   []*Page // In a preview, these are among the chapters and games too.
	Footer   *Page   // It is no page of its own, but a part of every other.
	Assets   *asset.Set
	Theme    *theme.Theme
	LeftOut  []string // These files are left out for their names. Each has the reason after it.

	// PlainFiles are the files that no template makes, by their paths in the site. Each may be published as it is.
	PlainFiles map[string][]byte
}

// Options say what to read.
type Options struct {
	Drafts  bool           // Drafts are read too, as they are for a preview.
	Ignores *input.Ignores // It may be nil.
}

// Pages lists the games' pages, and then the chapters.
func (s *Site) Pages() []*Page { return slices.Concat(s.Games, s.Chapters) }

// Load reads a folder. Even with faults, it returns a site that later steps can go on with.
func Load(folder fs.FS, options Options) (*Site, error) {
	content, contentErr := input.List(folder, "content", options.Ignores)
	static, staticErr := input.List(folder, "static", options.Ignores)
	templates, templatesErr := input.List(folder, "templates", options.Ignores)
	errs := []error{contentErr, staticErr, templatesErr, checkIgnored(options.Ignores), checkEmpty(content, options.Ignores)}
	note := func(err error) { errs = append(errs, err) }

	themed := parallel.Start(func() (*theme.Theme, error) { return theme.Load(folder, templates) })
	builtIn, err := builtInStatic()
	note(err)
	own, err := readStatic(folder, static)
	note(err)
	bundled := parallel.Start(func() (*asset.Set, error) { return asset.New(builtIn, own) })

	s := new(Site)
	s.Settings, err = loadSettings(folder, content)
	note(err)
	note(s.Settings.Publish.checkExceptions(slices.Concat(content, static), options.Ignores))
	inv, err := takeInventory(content, asset.Names(builtIn, own), s.Settings.Publish)
	note(err)
	s.Names = inv.Names
	s.ignores = options.Ignores
	s.LeftOut = inv.leftOut

	note(s.loadPages(folder, inv, options.Drafts))
	s.Footer, err = loadFooter(s.Settings.footer)
	note(err)
	s.PlainFiles, err = loadCopies(folder, inv.copies)
	note(err)
	s.Theme, err = themed()
	note(err)
	s.Assets, err = bundled()
	note(err)
	for _, name := range s.Assets.Names() {
		s.PlainFiles["static/"+name] = s.Assets.Bytes(name)
	}
	for _, need := range s.Assets.Needs {
		if _, err := s.findTarget("", need.Text); err != nil {
			note(fault.Soften(need.Place.Locate(err)))
		}
	}
	return s, errors.Join(errs...)
}

func (s *Site) loadPages(folder fs.FS, inv *inventory, withDrafts bool) error {
	var gamesErr, chaptersErr error
	load := func(files []listedFile, read func(fs.FS, listedFile) (*Page, error)) ([]*Page, error) {
		return parallel.Each(files, 1, func(l listedFile) (*Page, error) {
			page, err := read(folder, l)
			if page.Draft && !withDrafts {
				return page, nil // A draft's faults must not hold up the rest.
			}
			return page, err
		})
	}
	s.Games, gamesErr = load(inv.gameFiles, loadGame)
	s.Chapters, chaptersErr = load(inv.chapters, loadChapter)
	s.sortOutDrafts(withDrafts)
	return errors.Join(gamesErr, chaptersErr)
}
