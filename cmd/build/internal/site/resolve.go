package site

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
)

// An index is what one page may need to know of the others, before any is rendered.
type index struct {
	title           string   // the site's
	chapters, games []*entry // each in reading order
	at              map[string]*entry
	checked         markdown.Tally
}

// An entry is a page in the index.
type entry struct {
	*pageSource
	title      string
	hasHeading bool // its own text gives it a level-1 heading
	labels     numbering
	figures    map[*markdown.Figure]placed
}

// A placed figure has its game.
type placed struct {
	*fence
	game     *sample.Game
	drawable bool
}

// entries lists the games' pages first, since a plot is a build's longest job.
func (x *index) entries() []*entry { return slices.Concat(x.games, x.chapters) }

// resolve names the pages and puts them in order, numbers what they hold, and checks what they claim.
func resolve(sources *sources, games sample.Games) (*index, error) {
	x := &index{title: sources.settings.Title, at: map[string]*entry{}}
	var errs []error
	for _, page := range sources.pages() {
		e := &entry{pageSource: page}
		var titleErr, err error
		e.title, e.hasHeading, titleErr = name(page, sources.settings, games.Value)
		e.figures, err = placeFigures(page.prose, games)
		tally, wordsErr := e.checkWords(games)
		x.checked, errs = x.checked.Plus(tally), append(errs, titleErr, err, wordsErr)
		if x.at[page.path] = e; page.game != nil {
			x.games = append(x.games, e)
		} else {
			x.chapters = append(x.chapters, e)
		}
	}
	for _, game := range games.Played() {
		x.checked.Claims += game.Claims
	}
	if home := x.at[homePath]; home != nil {
		x.title = cmp.Or(x.title, home.title)
	}
	slices.SortStableFunc(x.chapters, readingOrder)
	x.orderGames(sources.names)
	return x, errors.Join(append(errs, x.number(games.Value))...)
}

// number labels every page's items. Results are counted through the site, in reading order.
func (x *index) number(values exact.Lookup) error {
	var errs []error
	results := map[string]int{}
	for _, e := range slices.Concat(x.chapters, x.games) {
		var err error
		e.labels, err = labelItems(e.prose, values, results)
		errs = append(errs, err)
	}
	for _, e := range x.entries() {
		for _, document := range e.prose.documents() {
			errs = append(errs, document.CheckTypedNumbers(func(kind string) bool { return results[kind]+e.labels.counts[kind] > 0 }))
		}
	}
	return errors.Join(errs...)
}

// name returns a page's title, and whether the page's own text has a heading to show it.
func name(page *pageSource, site settings, values exact.Lookup) (title string, hasHeading bool, err error) {
	if page.game != nil {
		return page.game.Title, false, nil
	}
	title, err = markdown.PlainTitle(page.front.title, values)
	if page.prose.document != nil {
		heading, leads := page.prose.document.Title(values)
		title, hasHeading = cmp.Or(title, heading), leads || title == "" && heading != ""
	}
	usual := map[string]string{homePath: cmp.Or(site.Title, "Home"), galleryPath: "Games"}
	return cmp.Or(title, usual[page.path], input.TitleFrom(sample.Name(page.path))), hasHeading, err
}

// readingOrder puts the home page first, and the gallery last among pages of its weight.
func readingOrder(a, b *entry) int {
	first, last := map[string]int{homePath: -1}, map[string]int{galleryPath: 1}
	return cmp.Or(first[a.path]-first[b.path], cmp.Compare(a.front.weight, b.front.weight), last[a.path]-last[b.path])
}

func placeFigures(p prose, games sample.Games) (map[*markdown.Figure]placed, error) {
	figures := map[*markdown.Figure]placed{}
	var errs []error
	for _, f := range p.allFences() {
		if f.spec == nil {
			figures[f.node] = placed{fence: f}
			continue
		}
		game, err := f.spec.FindGame(games)
		figures[f.node] = placed{f, game, f.sound && err == nil}
		errs = append(errs, err)
	}
	return figures, errors.Join(errs...)
}

// checkWords checks a page's claims and equations, and counts those that hold.
func (e *entry) checkWords(games sample.Games) (total markdown.Tally, err error) {
	subject := fmt.Sprintf("the page “%s”, which takes this for granted", e.title)
	var errs []error
	for _, document := range e.prose.documents() {
		tally, err := document.Check(games.Value, subject)
		total, errs = total.Plus(tally), append(errs, err)
	}
	for _, f := range e.figures {
		if f.game != nil {
			held, err := f.spec.Expect(f.game)
			total.Claims, errs = total.Claims+held, append(errs, err)
		}
	}
	return total, errors.Join(errs...)
}
