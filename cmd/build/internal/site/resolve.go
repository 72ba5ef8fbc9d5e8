package site

import (
	"cmp"
	"errors"
	"regexp"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/claims"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/parallel"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// An index is what one page may need to know of the others, before any is rendered.
type index struct {
	title           string   // It is the site's.
	chapters, games []*entry // Each list is in reading order.
	footer          *entry
	at              map[string]*entry
	counts          claims.Counts
}

// An entry is a page in the index.
type entry struct {
	*source.Page
	checked *claims.Page

	title      string
	hasHeading bool   // The page's own text gives it a level-1 heading.
	heading    string // These are the words of that heading.

	labels         numbering
	possibleLabels numbering // These are of every branch. There are none if all the branches are taken.
}

// entries lists the games' pages first, since a plot is a build's longest job.
func (x *index) entries() []*entry { return slices.Concat(x.games, x.chapters) }

// inReadingOrder lists the chapters, the games' pages and the footer.
func (x *index) inReadingOrder() []*entry {
	return append(slices.Concat(x.chapters, x.games), x.footer)
}

// claims lists what each page says of the games, in reading order.
func (x *index) claims() (pages []*claims.Page) {
	for _, e := range x.inReadingOrder() {
		pages = append(pages, e.checked)
	}
	return pages
}

// resolve checks the pages against the games, names them and puts them in order, and numbers what they hold.
func resolve(sources *source.Site, games sample.Games) (*index, error) {
	entries, err := parallel.Each(append(sources.Pages(), sources.Footer), 1, func(page *source.Page) (*entry, error) {
		checked, err := claims.Check(page, sources.Settings.Expect, games)
		e := &entry{Page: page, checked: checked}
		e.findTitle(sources.Settings.Title)
		return e, err
	})
	x := &index{title: sources.Settings.Title, footer: entries[len(entries)-1], at: map[string]*entry{}}
	for _, e := range entries[:len(entries)-1] {
		x.at[e.Path] = e
		x.counts = x.counts.Plus(e.checked.Counts)
		if e.Game != nil {
			x.games = append(x.games, e)
		} else {
			x.chapters = append(x.chapters, e)
		}
	}
	if home := x.at[source.HomePath]; home != nil {
		x.title = cmp.Or(x.title, home.title)
	}
	slices.SortStableFunc(x.chapters, readingOrder)
	x.orderGames(sources.Names)
	return x, errors.Join(err, x.number(), x.checkCopies())
}

// number labels every page's items. Results are counted through the site, in reading order.
func (x *index) number() error {
	var errs []error
	results := map[string]int{}
	for _, e := range x.inReadingOrder() {
		errs = append(errs, e.number(results))
	}
	for _, e := range x.entries() {
		isNumbered := func(kind string) bool { return results[kind]+e.labels.counts[kind] > 0 }
		for _, document := range e.checked.Prose.Documents() {
			errs = append(errs, document.CheckTypedNumbers(isNumbered))
		}
	}
	return errors.Join(errs...)
}

func (e *entry) number(results map[string]int) (err error) {
	e.labels, err = labelItems(e.checked.Prose, e.checked.Values, results)
	if e.checked.Untaken != nil {
		e.possibleLabels, _ = labelItems(e.Prose, e.checked.StandIns, map[string]int{}) // Branches may well repeat a label.
	}
	return err
}

// findTitle finds a page's title, and whether the page's own text has a heading to show it.
func (e *entry) findTitle(siteTitle string) {
	if e.Game != nil {
		e.title = cmp.Or(markdown.Plain(e.Game.Title, e.checked.Values), input.TitleFrom(e.Game.Name))
		return
	}
	title := markdown.Plain(e.Front.Title, e.checked.Values)
	if document := e.checked.Prose.Document; document != nil {
		heading, leads := document.Title(e.checked.Values)
		if leads || title == "" {
			e.heading = heading
		}
		e.hasHeading = leads || e.heading != ""
		title = cmp.Or(title, heading)
	}
	usual := map[string]string{source.HomePath: cmp.Or(siteTitle, "Home"), source.GalleryPath: "Games"}
	e.title = cmp.Or(title, usual[e.Path], input.TitleFrom(sample.Name(e.Path)))
}

// numberedCopy matches what macOS adds to the name of a copy.
var numberedCopy = regexp.MustCompile(` \d+\.html$`)

// checkCopies refuses “index 2.md” if it has the title of index.md. With a title of its own, it is a second chapter.
func (x *index) checkCopies() error {
	var errs []error
	for _, page := range x.chapters {
		original := x.at[numberedCopy.ReplaceAllString(page.Path, ".html")]
		if original != nil && original != page && original.title == page.title {
			errs = append(errs, fault.File(page.File).Errorf("this has the title of %s, and is named like a copy of it; delete it, or rename it", original.File))
		}
	}
	return errors.Join(errs...)
}
