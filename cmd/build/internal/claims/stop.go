package claims

import (
	"errors"
	"fmt"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// A Site is all the pages that have been checked, and what they were checked against.
type Site struct {
	Pages       []*Page // They are in reading order.
	Assumptions []exact.Statement
	Games       sample.Games
	// Builds reports whether the site can be drawn with other games, and gain no fault by that.
	Builds func(sample.Games) bool
}

// Stop returns one fault for each game that does not fit the words, with changes to it that would.
func Stop(site Site) error {
	all := misfits(site.Pages)
	var errs []error
	for _, m := range all {
		offers := findOffers(site, m, allWork/len(all))
		errs = append(errs, m.explain(offers))
	}
	return errors.Join(errs...)
}

// A misfit is a game that does not fit the words. Games that share its piles count as a part of it.
type misfit struct {
	file     *sample.File // It is the file that gives the piles.
	failures []failure
}

// misfits groups the failures by game. Each failure counts against the first game that it uses. One that uses
// several games goes to the game with the highest count, since that is likeliest to be the one that was edited.
func misfits(pages []*Page) (all []*misfit) {
	var failures []failure
	counts := map[sample.ID]int{}
	for _, page := range pages {
		for _, f := range page.failures {
			failures = append(failures, f)
			counts[f.uses[0].Piles.ID]++
		}
	}
	byID := map[sample.ID]*misfit{}
	for _, f := range failures {
		blamed := slices.MaxFunc(f.uses, func(a, b use) int { return counts[a.Piles.ID] - counts[b.Piles.ID] }).Piles
		if byID[blamed.ID] == nil {
			byID[blamed.ID] = &misfit{file: blamed}
			all = append(all, byID[blamed.ID])
		}
		byID[blamed.ID].failures = append(byID[blamed.ID].failures, f)
	}
	return all
}

// explain words the fault. It stands at the key to change, and lists the failures as its causes.
func (m *misfit) explain(offers []sample.Change) error {
	const mostCauses = 8
	for _, f := range m.failures {
		if f.placedFault() == nil {
			return f.fault // The build was abandoned.
		}
	}
	if only := m.failures[0]; len(m.failures) == 1 && only.ofPlay { // A move cannot be made, and that fault needs no heading.
		own := *only.placedFault()
		if offers != nil { // Offers replace any advice beneath the message, since only they have been tried.
			own.Lines = offerLines(offers, own.Place)
		}
		return &own
	}

	stop := new(fault.Fault)
	file, key := m.keyToChange(offers)
	stop.Place = file.Place(key).InFile()

	distinct := m.distinctFailures()
	for _, f := range distinct[:min(len(distinct), mostCauses)] {
		stop.Causes = append(stop.Causes, f.asCause())
	}
	otherwise := "what is asked of it below"
	if slices.ContainsFunc(stop.Causes, func(cause *fault.Fault) bool { return cause.Lines != nil }) {
		otherwise = "rewrite the words below"
	}
	stop.Message = fmt.Sprintf("%s does not fit what the site says of it; change its %s, or %s", file.Name, key, otherwise)
	if more := len(distinct) - mostCauses; more > 0 {
		stop.Lines = append(stop.Lines, "… and "+number.Int(more)+" more.")
	}
	if offers == nil {
		stop.Lines = append(stop.Lines, "A short search found no other piles, and no one other setting, that would fit.")
	}
	stop.Lines = append(stop.Lines, offerLines(offers, stop.Place)...)
	stop.Lines = append(stop.Lines, m.exceptions()...)
	if figure := m.blamedFigure(); figure != nil {
		at := figure.Spec.GameName.Place().InFile()
		line, _, _ := at.Line()
		stop.Lines = append(stop.Lines, fmt.Sprintf("Or give the figure another game, on line %d of %s.", line, at.Source.Name))
	}
	return stop
}

// distinctFailures keeps every false comparison, and each missing value once: it is missing wherever it is quoted.
func (m *misfit) distinctFailures() (distinct []failure) {
	type identity struct{ message, place string }
	seen := map[identity]bool{}
	for _, f := range m.failures {
		own := f.placedFault()
		id := identity{message: own.Message}
		if f.isFalse {
			id.place = fmt.Sprint(own.Place.Source.Name, own.Place.Offset)
		}
		if !seen[id] {
			seen[id] = true
			distinct = append(distinct, f)
		}
	}
	return distinct
}

// asCause returns a failure's own fault, with the words that rest on it.
func (f failure) asCause() *fault.Fault {
	cause := *f.placedFault()
	cause.Lines = nil
	if f.words != nil {
		if words := f.words(); words != "" {
			cause.Lines = []string{words}
		}
	}
	return &cause
}

// keyToChange returns the key that the offers change, or else the likeliest, with its file.
func (m *misfit) keyToChange(offers []sample.Change) (*sample.File, string) {
	if offers != nil {
		return offers[0].File, offers[0].Key
	}
	if file, keys := m.namedKeys(); keys != nil {
		return file, keys[0]
	}
	if borrower := m.borrower(); borrower != nil {
		return borrower, borrower.LikeliestKey()
	}
	return m.file, "piles"
}

// namedKeys returns the keys that set a value which a failure uses, such as factor, and their file. There may be none.
func (m *misfit) namedKeys() (*sample.File, []string) {
	for _, f := range m.failures {
		for _, u := range f.uses {
			if !u.Uses(m.file) {
				continue
			}
			if keys := sample.KeysOf(u.value); keys != nil {
				return u.File, keys
			}
			if game, _ := f.scope.play(u.Setup); sample.IsOfPlay(u.value) && game != nil && !game.Position().Over() {
				return u.File, []string{"max_moves"}
			}
		}
	}
	return nil, nil
}

// borrower returns the game that takes the misfit's piles, if every failure is that game's. The piles fit where they are given,
// so the borrower's own keys are the likelier cause. It returns nil if the borrower cannot even be played on those piles.
func (m *misfit) borrower() *sample.File {
	only := m.failures[0].uses[0].File
	for _, f := range m.failures {
		if only.ID == m.file.ID || f.ofPlay || slices.ContainsFunc(f.uses, func(u use) bool { return u.File != only }) {
			return nil
		}
	}
	return only
}

// exceptions returns the claims that would excuse the game from what site.yaml expects.
// It returns none unless those expectations are all that fails, and they fail on a single page.
func (m *misfit) exceptions() (lines []string) {
	for _, f := range m.failures {
		if f.exception == nil || f.uses[0].at.Source.Name != m.failures[0].uses[0].at.Source.Name {
			return nil
		}
		lines = append(lines, f.exception(f.scope))
	}
	return slices.Compact(lines)
}

// blamedFigure returns the figure through which the first failure reaches the game, if that figure names its game.
func (m *misfit) blamedFigure() *source.Figure {
	for _, u := range m.failures[0].uses {
		if u.Uses(m.file) && u.figure != nil && u.figure.Spec.GameName.Given() {
			return u.figure
		}
	}
	return nil
}

// offerLines gives each offer a line of its own, ready to paste.
func offerLines(offers []sample.Change, here fault.Place) []string {
	if offers == nil {
		return nil
	}
	lead := "Everything fits with"
	if len(offers) > 1 {
		lead += " any one of these"
	}
	if file := offers[0].File.Source.Name; file != here.Source.Name {
		lead += ", in " + file
	}
	lines := []string{lead + ":"}
	for _, offer := range offers {
		lines = append(lines, "  "+offer.String())
	}
	return lines
}
