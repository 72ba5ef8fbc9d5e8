package source

import (
	"errors"
	"io/fs"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
)

// A Page is what one page of the site is made from.
type Page struct {
	File  string // It is "" for a page that the build adds.
	Path  string // The page has this path in the site.
	Front FrontMatter
	Prose Prose
	Game  *sample.File // It is nil for a chapter.
	Draft bool

	// UnreadText is the file's text if that has a fault, which may have kept some of it from being parsed.
	UnreadText string
}

func emptyPage(l listedFile) *Page {
	return &Page{File: l.file, Path: l.path, Front: FrontMatter{Title: new(fault.Source), Description: new(fault.Source), Weight: unweighted}}
}

func loadChapter(folder fs.FS, l listedFile) (*Page, error) {
	page := emptyPage(l)
	if l.file == "" {
		return page, nil
	}
	text, err := input.ReadFile(folder, l.file)
	if err != nil {
		page.Prose.Broken = true
		return page, err
	}
	front, body, splitErr := markdown.SplitFrontMatter(text)
	var frontErr error
	page.Front, page.Draft, frontErr = readFrontMatter(front)
	page.Prose, err = parseProse(body)
	if fault.Fatal(err) {
		page.UnreadText = text.Text
	}
	if !page.Draft {
		err = errors.Join(err, checkLateFrontMatter(page.Prose))
	}
	return page, errors.Join(splitErr, frontErr, err)
}

func loadGame(folder fs.FS, l listedFile) (*Page, error) {
	page := emptyPage(l)
	text, err := input.ReadFile(folder, l.file)
	if err != nil {
		page.Game = sample.Unreadable(l.file)
		return page, err
	}
	var gameErr error
	page.Game, gameErr = sample.Read(text)
	page.Draft = page.Game.Draft
	page.Prose, err = parseProse(page.Game.About)
	return page, errors.Join(gameErr, err)
}

// loadFooter reads the footer as a page at the top of the site, so that its links and values are checked as any are.
func loadFooter(text *fault.Source) (page *Page, err error) {
	page = emptyPage(listedFile{path: OfflinePath})
	if text != nil {
		page.File = text.At(0).InFile().Source.Name
	}
	page.Prose, err = parseProse(text)
	if len(page.Prose.Figures) > 0 {
		err = errors.Join(err, page.Prose.Figures[0].Node.Place.Errorf("a footer cannot hold a figure; move it to a page"))
	}
	return page, err
}
