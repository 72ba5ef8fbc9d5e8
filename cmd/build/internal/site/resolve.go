package site

import (
	"cmp"
	"errors"
	"regexp"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/parallel"
)

// An index is what one page may need to know of the others, before any is rendered.
type index struct {
	title           string   // the site's
	chapters, games []*entry // each in reading order
	at              map[string]*entry
	checked         verified
}

// An entry is a page in the index.
type entry struct {
	*exam
	source *pageSource
	listedFile
	title          string
	hasHeading     bool   // its own text gives it a level-1 heading
	heading        string // the words of that
	labels         numbering
	possibleLabels numbering // in every branch, if some are not taken
}

// entries lists the games' pages first, since a plot is a build's longest job.
func (x *index) entries() []*entry { return slices.Concat(x.games, x.chapters) }

// resolve fits the pages to the games, names them and puts them in order, and numbers what they hold.
func resolve(sources *sources, games sample.Games) (*index, error) {
	x := &index{title: sources.settings.Title, at: map[string]*entry{}}
	entries, err := parallel.Each(sources.pages(), 1, func(page *pageSource) (*entry, error) {
		e := &entry{exam: examine(page, sources.settings, games), source: page, listedFile: page.listedFile}
		e.name(sources.settings)
		return e, e.faults.Err()
	})
	for _, e := range entries {
		x.checked = verified{x.checked.claims + e.verified.claims, x.checked.equations + e.verified.equations, x.checked.leftAlone + e.verified.leftAlone}
		if x.at[e.path] = e; e.own != nil {
			x.games = append(x.games, e)
		} else {
			x.chapters = append(x.chapters, e)
		}
	}
	if home := x.at[homePath]; home != nil {
		x.title = cmp.Or(x.title, home.title)
	}
	slices.SortStableFunc(x.chapters, readingOrder)
	x.orderGames(sources.names)
	return x, errors.Join(err, x.number(), x.checkCopies())
}

// number labels every page's items. Results are counted through the site, in reading order.
func (x *index) number() error {
	var errs []error
	results := map[string]int{}
	for _, e := range slices.Concat(x.chapters, x.games) {
		var err error
		e.labels, err = labelItems(e.prose, e.values, results)
		errs = append(errs, err)
		for node, f := range e.figures {
			if label := e.labels.byKey[node.Key()]; f.spec != nil && f.spec.RightChoice() != "" {
				label.Choice = f.spec.RightChoice()
				e.labels.add(node.Key(), label)
			}
		}
		if e.untaken != nil { // branches may well repeat a label
			e.possibleLabels, _ = labelItems(e.source.prose, e.standIns, map[string]int{})
		}
	}
	for _, e := range x.entries() {
		for _, document := range e.prose.documents() {
			errs = append(errs, document.CheckTypedNumbers(func(kind string) bool { return results[kind]+e.labels.counts[kind] > 0 }))
		}
	}
	return errors.Join(errs...)
}

// name finds a page's title, and whether the page's own text has a heading to show it.
func (e *entry) name(site settings) {
	if e.own != nil {
		e.title = e.own.Title
		return
	}
	title := markdown.PlainTitle(e.source.front.title, e.values)
	if e.prose.document != nil {
		heading, leads := e.prose.document.Title(e.values)
		if leads || title == "" {
			e.heading = heading
		}
		title, e.hasHeading = cmp.Or(title, heading), leads || e.heading != ""
	}
	usual := map[string]string{homePath: cmp.Or(site.Title, "Home"), galleryPath: "Games"}
	e.title = cmp.Or(title, usual[e.path], input.TitleFrom(sample.Name(e.path)))
}

// readingOrder puts the home page first, and the gallery last among pages of its weight.
func readingOrder(a, b *entry) int {
	first, last := map[string]int{homePath: -1}, map[string]int{galleryPath: 1}
	return cmp.Or(first[a.path]-first[b.path], cmp.Compare(a.source.front.weight, b.source.front.weight), last[a.path]-last[b.path])
}

// numberedCopy matches what macOS adds to the name of a copy.
var numberedCopy = regexp.MustCompile(` \d+\.html$`)

// checkCopies refuses “index 2.md” if it has the title of index.md. With a title of its own, it is a second chapter.
func (x *index) checkCopies() error {
	var errs []error
	for _, page := range x.chapters {
		original := x.at[numberedCopy.ReplaceAllString(page.path, ".html")]
		if original != nil && original != page && original.title == page.title {
			errs = append(errs, fault.File(page.file).Errorf("this has the title of %s, and is named like a copy of it; delete it, or rename it", original.file))
		}
	}
	return errors.Join(errs...)
}
