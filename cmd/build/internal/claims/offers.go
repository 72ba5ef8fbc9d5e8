package claims

import (
	"errors"
	"fmt"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
)

// An offer is a change to one line of a game, under which all that the site says of the game holds.
// The search for offers counts its work and never reads a clock, so the same sources give the same offers anywhere.
const (
	mostOffers = 3
	mostBuilds = 4 // So many offers for one game may be built in full.

	allWork        = 900_000 // This is for all the games of a build, in the units of sample.Work.
	workPerFailure = 40
	workPerUse     = 25
	bytesPerWork   = 2 // This prices the parsing again of a page that has conditions.
)

// A search tries changes on one misfit.
type search struct {
	site   Site
	offers []sample.Change
	// hurdles are the failures that have ruled out earlier changes. Trying them first is quicker than checking whole pages.
	hurdles []failure
	// builds says whether the site builds, for each choice of other branches that has been tried.
	builds map[string]bool
}

// findOffers takes its offers from the first list of candidates that gives any. They are all for one key.
func findOffers(site Site, m *misfit, work int) []sample.Change {
	s := &search{site: site, hurdles: slices.Clone(m.failures), builds: map[string]bool{}}
	lists := m.candidates()
	for i, changes := range lists {
		share := &sample.Work{Left: work}
		if i < len(lists)-1 {
			share.Left = work * 60 / 100 // A costly list must leave work for the next.
		}
		work -= share.Left
		s.tryEach(changes, share)
		if s.offers != nil {
			break
		}
		work += max(share.Left, 0)
	}
	return s.offers
}

// candidates lists the changes to try, the likeliest sort first. Package sample makes the changes of each sort.
func (m *misfit) candidates() [][]sample.Change {
	var named, otherKeys []sample.Change
	if file, keys := m.namedKeys(); keys != nil {
		named = file.OtherValuesOf(keys)
	}
	seen := map[sample.ID]bool{}
	for _, f := range m.failures {
		for _, u := range f.uses {
			switch {
			case seen[u.File.ID]:
			case u.Uses(m.file):
				otherKeys = append(otherKeys, u.File.OtherSettings()...)
			default: // The failure compares the misfit with this game.
				named = append(named, m.file.PilesOf(u.Piles))
			}
			seen[u.File.ID] = true
		}
	}
	if m.borrower() != nil {
		return [][]sample.Change{named, otherKeys, m.file.NearPiles(), m.file.OrdinaryPiles()}
	}
	return [][]sample.Change{named, m.file.NearPiles(), otherKeys, m.file.OrdinaryPiles()}
}

func (s *search) tryEach(changes []sample.Change, work *sample.Work) {
	for _, change := range changes {
		if len(s.offers) == mostOffers || work.Left <= 0 {
			return
		}
		sameKey := s.offers == nil || s.offers[0].File == change.File && s.offers[0].Key == change.Key
		if sameKey && !slices.Contains(s.offers, change) && s.mends(change, work) {
			s.offers = append(s.offers, change)
		}
	}
}

// mends reports whether a change meets every failure, and brings no new one.
func (s *search) mends(change sample.Change, work *sample.Work) bool {
	games := s.site.Games.With(change, work)
	for _, hurdle := range s.hurdles {
		if !work.Spend(workPerFailure) || !hurdle.isMetBy(games) {
			return false
		}
	}
	otherBranches := ""
	for _, page := range s.site.Pages {
		if !usesFile(page.uses, change.File) {
			continue
		}
		again, _ := Check(page.source, s.site.Assumptions, games)
		if !work.Spend(again.cost()) || again.hasFault() && !page.hasFault() || again.stopShort > page.stopShort {
			return false
		}
		sameBranches := slices.Equal(again.Untaken, page.Untaken)
		for _, f := range again.failures {
			// A failure does not rule the change out if it was there before, and does not use the changed game.
			if usesFile(f.uses, change.File) || !slices.ContainsFunc(page.failures, f.isSameAs) {
				if sameBranches { // A failure in another branch is no hurdle, since the next change may not take that branch.
					s.hurdles = append(s.hurdles, f)
				}
				return false
			}
		}
		if !sameBranches {
			otherBranches += fmt.Sprintln(page.source.Path, again.Untaken)
		}
	}
	return otherBranches == "" || s.buildsWith(change, otherBranches)
}

// buildsWith draws the site with a change that takes other branches, since links and TeX are checked only by drawing.
// Those checks depend on the branches alone, so each choice of branches is drawn once.
func (s *search) buildsWith(change sample.Change, branches string) bool {
	if _, tried := s.builds[branches]; !tried && len(s.builds) < mostBuilds {
		s.builds[branches] = s.site.Builds(s.site.Games.With(change, nil))
	}
	return s.builds[branches]
}

func usesFile(uses []use, file *sample.File) bool {
	return slices.ContainsFunc(uses, func(u use) bool { return u.Uses(file) })
}

func (f failure) isSameAs(other failure) bool { return !fault.HasNew(f.fault, other.fault) }

// hasFault reports whether the page has a fault of its own that no other game would mend.
func (p *Page) hasFault() bool {
	return slices.ContainsFunc(p.faults.Faults(), func(err error) bool { return !errors.Is(err, fault.ErrReported) })
}

// cost returns the work that checking the page took.
func (p *Page) cost() int {
	parsed := 0
	for _, document := range p.source.Prose.Documents() {
		if document.HasConditions() {
			parsed += document.Len()
		}
	}
	return workPerUse*len(p.uses) + parsed/bytesPerWork
}
