package site

import (
	"fmt"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
)

const (
	mostOffers = 3
	mostBuilds = 4       // for each game
	allWork    = 900_000 // for all the games of a build, in the units of sample.Work

	workPerObjection = 40
	workPerUse       = 25
	bytesPerWork     = 2 // of a page that is parsed again
)

// An offerFinder searches for one-line changes to a game under which all that the site says of it holds.
type offerFinder struct {
	*misfit
	settings settings
	games    sample.Games
	pages    []*entry
	builds   func(sample.Games) bool

	built   map[string]bool // whether the site builds, for each way of taking other branches that has been tried
	hurdles []objection     // that have tripped other changes, and are quicker to try than whole pages
	offers  []sample.Change
}

// find tries a key or a game that an objection names, then piles nearby, then the other keys, then any small piles.
// Its offers are all from the first of those that gives any, and all for one key.
func (f *offerFinder) find(work int) []sample.Change {
	f.hurdles = slices.Clone(f.objections)
	var named, others []sample.Change
	seen := map[sample.ID]bool{}
	if file, keys := f.namedKeys(); keys != nil {
		named = file.OtherSettings(keys)
	}
	for _, o := range f.objections {
		for _, u := range o.uses {
			if seen[u.File.ID] {
				continue
			} else if seen[u.File.ID] = true; u.Uses(f.piles) {
				others = append(others, u.File.OtherSettings(nil)...)
			} else { // it is compared with this game
				named = append(named, f.piles.PilesOf(u.Piles))
			}
		}
	}
	// Each list may use only a share of what is left, so that one which is costly leaves work for the next.
	for _, list := range []struct {
		changes []sample.Change
		percent int
	}{{named, 60}, {f.piles.NearPiles(), 60}, {others, 60}, {f.piles.SmallPiles(), 100}} {
		share := &sample.Work{Left: work * list.percent / 100}
		work -= share.Left
		f.tryEach(list.changes, share)
		if work += max(share.Left, 0); len(f.offers) > 0 {
			break
		}
	}
	return f.offers
}

func (f *offerFinder) tryEach(changes []sample.Change, work *sample.Work) {
	for _, change := range changes {
		if len(f.offers) == mostOffers || work.Left <= 0 {
			return
		}
		alike := len(f.offers) == 0 || f.offers[0].File == change.File && f.offers[0].Key == change.Key
		if alike && !slices.Contains(f.offers, change) && f.fits(change, work) {
			f.offers = append(f.offers, change)
		}
	}
}

// fits examines again, with a change, each page that uses the game.
func (f *offerFinder) fits(change sample.Change, work *sample.Work) bool {
	games := f.games.With(change, work)
	for _, o := range f.hurdles {
		if !work.Spend(workPerObjection) || !o.meets(games) {
			return false
		}
	}
	otherBranches := ""
	changed := func(u use) bool { return u.Uses(change.File) }
	for _, page := range f.pages {
		if !slices.ContainsFunc(page.uses, changed) {
			continue
		}
		again := examine(page.source, f.settings, games)
		if !work.Spend(workPerUse*len(again.uses)+page.source.prose.reparsed()/bytesPerWork) || again.faulty() && !page.faulty() {
			return false
		}
		for _, o := range again.objections {
			// One that stands already against another game is that game's to mend.
			if slices.ContainsFunc(o.uses, changed) || !slices.ContainsFunc(page.objections, func(old objection) bool { return old.err.Error() == o.err.Error() }) {
				f.hurdles = append(f.hurdles, o)
				return false
			}
		}
		if !slices.Equal(again.untaken, page.untaken) {
			otherBranches += fmt.Sprintln(page.path, again.untaken)
		}
	}
	// Links and formulas are checked only as a page is drawn, and what they come to depends on its branches alone.
	if _, tried := f.built[otherBranches]; !tried && len(f.built) <= mostBuilds {
		f.built[otherBranches] = f.builds(f.games.With(change, nil))
	}
	return f.built[otherBranches]
}
