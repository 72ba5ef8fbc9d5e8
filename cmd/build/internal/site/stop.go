package site

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// A misfit is a game, with those that share its piles, and all that is objected to them.
type misfit struct {
	piles      *sample.File
	objections []objection
}

// misfits sorts the objections by game. One about several goes to the game that has the most.
func misfits(pages []*entry) (all []*misfit) {
	var objections []objection
	counts := map[sample.ID]int{}
	for _, page := range pages {
		for _, o := range page.objections {
			objections = append(objections, o)
			counts[o.uses[0].Piles.ID]++
		}
	}
	byID := map[sample.ID]*misfit{}
	for _, o := range objections {
		piles := slices.MaxFunc(o.uses, func(a, b use) int { return counts[a.Piles.ID] - counts[b.Piles.ID] }).Piles
		if byID[piles.ID] == nil {
			byID[piles.ID] = &misfit{piles: piles}
			all = append(all, byID[piles.ID])
		}
		byID[piles.ID].objections = append(byID[piles.ID].objections, o)
	}
	return all
}

// stop returns one fault for each game that does not fit the words, with changes to it that would.
func stop(sources *sources, games sample.Games, pages []*entry, builds func(sample.Games) bool) error {
	all := misfits(pages)
	var errs []error
	for _, m := range all {
		finder := &offerFinder{misfit: m, settings: sources.settings, games: games, pages: pages, builds: builds, built: map[string]bool{"": true}}
		errs = append(errs, m.explain(finder.find(allWork/len(all))))
	}
	return errors.Join(errs...)
}

func (m *misfit) explain(offers []sample.Change) error {
	const mostCauses = 8
	var causes []*fault.Fault
	seen, more := map[string]bool{}, 0
	for _, o := range m.objections {
		typed, placed := errors.AsType[*fault.Fault](o.err)
		if !placed { // the build was abandoned
			return o.err
		} else if o.about == nil && len(m.objections) == 1 { // its own message already says what to do
			return &fault.Fault{Place: typed.Place, Message: typed.Message, Lines: offerLines(offers, typed.Place)}
		}
		// A value that is missing once is missing wherever it is quoted.
		key := typed.Message
		if strings.Contains(key, " is false: ") {
			key = typed.Error()
		}
		if seen[key] {
			continue
		} else if seen[key] = true; len(causes) == mostCauses {
			more++
			continue
		}
		cause := *typed
		if len(offers) > 0 && key == typed.Message { // one remedy is enough
			cause.Message, _, _ = strings.Cut(key, "; ")
		}
		if o.about != nil && o.about() != "" {
			cause.Lines = []string{o.about()}
		}
		causes = append(causes, &cause)
	}
	file, keys := m.namedKeys()
	key := sample.Change{File: file, Key: append(keys, "piles")[0]}
	if len(offers) > 0 {
		key = offers[0]
	}
	at := key.File.Place(key.Key).InFile()
	lines := offerLines(offers, at)
	if lines == nil {
		lines = []string{"A short search found no other piles, and no one other setting, that would fit."}
	}
	if figure := m.blamedFigure(); figure != nil {
		at := figure.spec.GameName.Place().InFile()
		line, _, _ := at.Line()
		lines = append(lines, fmt.Sprintf("Or give the figure another game, on line %d of %s.", line, at.Source.Name))
	}
	if more > 0 {
		lines = slices.Insert(lines, 0, "… and "+number.Int(more)+" more.")
	}
	message := fmt.Sprintf("%s does not fit what the site says of it; change its %s, or rewrite the words below", key.File.Name, key.Key)
	return &fault.Fault{Place: at, Message: message, Causes: causes, Lines: lines}
}

// blamedFigure returns the figure through which the first objection reaches the game, if it names its game.
func (m *misfit) blamedFigure() *fence {
	for _, u := range m.objections[0].uses {
		if u.Uses(m.piles) && u.figure != nil && u.figure.spec.GameName.Given() {
			return u.figure
		}
	}
	return nil
}

// namedKeys returns the keys that set a value which is objected to, if any do, and their file.
func (m *misfit) namedKeys() (*sample.File, []string) {
	for _, o := range m.objections {
		for _, u := range o.uses {
			if keys := sample.KeysOf(u.value); keys != nil && u.Uses(m.piles) {
				return u.File, keys
			}
		}
	}
	return m.piles, nil
}

// offerLines gives each offer a line of its own, ready to paste.
func offerLines(offers []sample.Change, here fault.Place) []string {
	if len(offers) == 0 {
		return nil
	}
	lines := []string{"Everything fits with"}
	if len(offers) > 1 {
		lines[0] += " any one of these"
	}
	if file := offers[0].File.Source.Name; file != here.Source.Name {
		lines[0] += ", in " + file
	}
	lines[0] += ":"
	for _, offer := range offers {
		lines = append(lines, "  "+offer.String())
	}
	return lines
}
