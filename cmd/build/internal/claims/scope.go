package claims

import (
	"errors"
	"fmt"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

const thisName = "this"

// A scope says which game a name means on one page: a game file, a figure by its id, or “this”.
type scope struct {
	games   sample.Games
	own     *sample.File     // It is nil unless the page is a game's.
	figures []*source.Figure // Each comes after those inside it.
	uses    *[]use           // Each use is noted here, unless it is nil.
}

// A reference is a game, as a page reaches it.
type reference struct {
	sample.Setup
	figure *source.Figure // It is nil unless the page reaches the game through a figure.
}

func (r reference) String() string {
	if r.figure == nil {
		return r.File.Source.Name
	}
	line, _, _ := r.figure.Node.Place.InFile().Line()
	return fmt.Sprint("the game of the figure on line ", line)
}

// A use is one place at which a page draws or quotes a game.
type use struct {
	reference
	value string // It names the value that is quoted, and is "" for a figure.
	at    fault.Place
}

func (s scope) note(u use) {
	if s.uses != nil {
		*s.uses = append(*s.uses, u)
	}
}

// values is the page's markdown.Values.
func (s scope) values(at fault.Place) exact.Lookup {
	return func(name, value string) (exact.Value, error) {
		ref, err := s.resolve(name, at, nil)
		if err != nil {
			return exact.Value{}, misnamed(err, value)
		}
		return s.value(use{ref, value, at})
	}
}

func (s scope) value(u use) (exact.Value, error) {
	s.note(u)
	game, err := s.play(u.Setup)
	if err != nil {
		return exact.Value{}, err
	}
	return game.Value(u.value)
}

// standIns is like values, for text that may not be taken. It knows the names, and plays no game of the site's.
func (s scope) standIns(at fault.Place) exact.Lookup {
	return func(name, value string) (exact.Value, error) {
		if all, err := s.candidates(name, at, nil); all == nil && err == nil {
			return exact.Value{}, misnamed(s.unknown(name), value)
		}
		return sample.StandIn(value)
	}
}

// misnamed tells the evaluator that a game's name is at fault, and whether the value's name is unknown too.
func misnamed(err error, value string) error {
	if errors.Is(err, fault.ErrReported) {
		return err
	}
	return exact.Misnamed{Err: err, Stray: !slices.Contains(sample.ValueNames(), sample.ValueName(value))}
}

// play returns a game. If it cannot be played, its own file or figure says why.
func (s scope) play(setup sample.Setup) (*sample.Game, error) {
	if game, _ := s.games.Play(setup); game != nil {
		return game, nil
	}
	return nil, fault.ErrReported
}

// resolve returns the one game that a name stands for.
// A figure may take its game from another, so waiting lists the figures whose own games are still being looked up.
// It is nil for a name in the words, and has at least one figure for a name under a figure's keys.
func (s scope) resolve(name string, at fault.Place, waiting []*source.Figure) (reference, error) {
	all, err := s.candidates(name, at, waiting)
	switch {
	case err != nil:
		return reference{}, err
	case len(all) == 0:
		return reference{}, s.unknown(name)
	case len(all) > 1:
		return reference{}, sample.Ambiguous(name, all[0].String(), all[1].String())
	}
	return all[0], nil
}

// candidates lists the different games that a name might stand for.
func (s scope) candidates(name string, at fault.Place, waiting []*source.Figure) (all []reference, failure error) {
	underKeys := waiting != nil
	add := func(setup sample.Setup, through *source.Figure, err error) {
		switch {
		case err != nil && underKeys:
			failure = err
		case err != nil:
			failure = fault.ErrReported // The game's own file or figure reports it.
		case !slices.ContainsFunc(all, func(r reference) bool { return r.Setup == setup }):
			all = append(all, reference{setup, through})
		}
	}
	for _, file := range s.games.Named(name) {
		setup, err := s.games.Setup(file)
		add(setup, nil, err)
	}
	if underKeys && all != nil {
		return all, failure // Under a figure's keys, a file's name is never in doubt.
	}
	seeksThis := input.Fold(name) == thisName
	for _, f := range s.figures {
		if slices.Contains(waiting, f) || f.Sound && !f.Spec.HasGame() {
			continue
		}
		isThis := seeksThis && f.Holds(at)
		if isThis || f.Spec != nil && input.Fold(f.Spec.Name) == input.Fold(name) {
			setup, err := s.setupOf(f, waiting)
			add(setup, f, err)
		}
		if isThis {
			seeksThis = false // Only the innermost figure is “this”.
		}
	}
	if seeksThis && s.own != nil {
		setup, err := s.games.Setup(s.own)
		add(setup, nil, err)
	}
	return all, failure
}

func (s scope) unknown(name string) error {
	if input.Fold(name) == thisName {
		return errors.New("“this” is the game of a figure or a game file, and stands only in those or in a caption; give the figure an id, and use that")
	}
	var ids []string
	for _, f := range s.figures {
		if f.Spec != nil && f.Spec.Name != "" && f.Spec.HasGame() {
			ids = append(ids, f.Spec.Name)
		}
	}
	if slices.Contains(ids, name) { // The figure exists, so it must be among those that are waiting.
		return fmt.Errorf("the figure “%s” takes its game from here, so the names go round in a circle; give one of them a game file's name, or piles", name)
	}
	return s.games.Unknown(name, ids)
}

// setupOf returns a figure's game.
func (s scope) setupOf(f *source.Figure, waiting []*source.Figure) (sample.Setup, error) {
	if f.Spec == nil || !f.Spec.HasGame() {
		return sample.Setup{}, fault.ErrReported
	}
	waiting = append(slices.Clip(waiting), f)
	own := f.Spec.OwnGame
	if own == nil {
		return s.underKey(f.Spec.GameName, waiting)
	}
	if own.PilesFrom() == "" {
		return sample.Setup{File: own, Piles: own}, nil
	}
	lender, err := s.resolve(own.PilesFrom(), own.Place("piles"), waiting)
	return sample.Setup{File: own, Piles: lender.Piles}, own.Place("piles").Locate(err)
}

// underKey returns the game that a figure names under one of its keys.
func (s scope) underKey(node input.Node, waiting []*source.Figure) (sample.Setup, error) {
	name, err := node.Text()
	if err != nil {
		return sample.Setup{}, err
	}
	ref, err := s.resolve(name, node.Place(), waiting)
	return ref.Setup, node.Place().Locate(err)
}
