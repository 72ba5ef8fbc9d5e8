package site

import (
	"errors"
	"fmt"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// A scope says which game a name means on one page: a game file, a figure by its id, or "this".
type scope struct {
	games  sample.Games
	own    *sample.File // if it is a game's page
	fences []*fence     // each after those inside it
	noted  *[]use       // where to note what is looked up, or nil
}

// A use is a game that a page draws or quotes.
type use struct {
	meaning
	value string // its name, or "" for a figure
	at    fault.Place
}

const thisName = "this"

// A meaning is a game that a name might stand for.
type meaning struct {
	sample.Setup
	figure *fence // through which it does, if any
}

func (m meaning) String() string {
	if m.figure == nil {
		return m.File.Source.Name
	}
	line, _, _ := m.figure.node.Place.InFile().Line()
	return fmt.Sprint("the game of the figure on line ", line)
}

// meanings lists the different games that a name might stand for. It skips the figures in asking,
// whose own games are still being looked up.
func (s scope) meanings(name string, at fault.Place, asking []*fence) (all []meaning, err error) {
	add := func(figure *fence) func(sample.Setup, error) {
		return func(setup sample.Setup, setupErr error) {
			if setupErr != nil && asking != nil {
				err = setupErr
			} else if setupErr != nil {
				err = fault.ErrReported // by its own file or figure
			} else if !slices.ContainsFunc(all, func(m meaning) bool { return m.Setup == setup }) {
				all = append(all, meaning{setup, figure})
			}
		}
	}
	for _, file := range s.games.Named(name) {
		add(nil)(s.games.Setup(file))
	}
	if asking != nil && all != nil { // under a figure's keys, a file's name is never in doubt
		return all, err
	}
	this := input.Fold(name) == thisName
	for _, f := range s.fences {
		if slices.Contains(asking, f) || f.sound && !f.spec.HasGame() {
			continue
		}
		if f.spec != nil && input.Fold(f.spec.Name) == input.Fold(name) || this && f.holds(at) {
			add(f)(s.setupOf(f, asking))
			this = this && !f.holds(at) // only the innermost
		}
	}
	if this && s.own != nil {
		add(nil)(s.games.Setup(s.own))
	}
	return all, err
}

// mean returns the one game that a name stands for.
func (s scope) mean(name string, at fault.Place, asking []*fence) (meaning, error) {
	switch all, err := s.meanings(name, at, asking); {
	case err != nil:
		return meaning{}, err
	case len(all) == 0:
		return meaning{}, s.unknown(name)
	case len(all) > 1:
		return meaning{}, sample.Ambiguous(name, all[0].String(), all[1].String())
	default:
		return all[0], nil
	}
}

func (s scope) find(name string, at fault.Place, asking ...*fence) (sample.Setup, error) {
	m, err := s.mean(name, at, asking)
	return m.Setup, err
}

func (s scope) unknown(name string) error {
	if input.Fold(name) == thisName {
		return errors.New("“this” is the game of a figure or a game file, and stands only in those or in a caption; give the figure an id, and use that")
	}
	var ids []string
	for _, f := range s.fences {
		if f.spec != nil && f.spec.Name != "" && f.spec.HasGame() {
			ids = append(ids, f.spec.Name)
		}
	}
	if slices.Contains(ids, name) { // but its figure is among those that are asking
		return fmt.Errorf("the figure “%s” takes its game from here, so the names go round in a circle; give one of them a game file's name, or piles", name)
	}
	return s.games.Unknown(name, ids)
}

// setupOf returns a figure's game.
func (s scope) setupOf(f *fence, asking []*fence) (sample.Setup, error) {
	asking = append(slices.Clip(asking), f)
	switch {
	case f.spec == nil || !f.spec.HasGame():
		return sample.Setup{}, fault.ErrReported
	case f.spec.OwnGame == nil:
		return s.named(f.spec.GameName, asking...)
	}
	own := f.spec.OwnGame
	if own.PilesFrom() == "" {
		return sample.Setup{File: own, Piles: own}, nil
	}
	pilesFrom, err := s.find(own.PilesFrom(), own.Place("piles"), asking...)
	return sample.Setup{File: own, Piles: pilesFrom.Piles}, own.Place("piles").Locate(err)
}

// named returns the game that a figure names under one of its keys.
func (s scope) named(node input.Node, asking ...*fence) (sample.Setup, error) {
	name, err := node.Text()
	if err != nil {
		return sample.Setup{}, err
	}
	setup, err := s.find(name, node.Place(), asking...)
	return setup, node.Place().Locate(err)
}

// game returns the game of a setup that was found without fault.
func (s scope) game(setup sample.Setup, err error) (*sample.Game, error) {
	if err != nil {
		return nil, err
	}
	if game, _ := s.games.Play(setup); game != nil {
		return game, nil
	}
	return nil, fault.ErrReported // by its own file or figure
}

// values is the page's markdown.Values.
func (s scope) values(at fault.Place) exact.Lookup {
	return func(name, value string) (exact.Value, error) {
		m, err := s.mean(name, at, nil)
		if err != nil {
			return exact.Value{}, misnamed(err, value)
		}
		return s.value(use{m, value, at})
	}
}

func (s scope) note(u use) {
	if s.noted != nil {
		*s.noted = append(*s.noted, u)
	}
}

func (s scope) value(u use) (exact.Value, error) {
	s.note(u)
	game, err := s.game(u.Setup, nil)
	if err != nil {
		return exact.Value{}, err
	}
	return game.Value(u.value)
}

// standIns is like values, for text that may not be taken. It knows the names, and plays no game of the site's.
func (s scope) standIns(at fault.Place) exact.Lookup {
	return func(name, value string) (exact.Value, error) {
		if all, err := s.meanings(name, at, nil); all == nil && err == nil {
			return exact.Value{}, misnamed(s.unknown(name), value)
		}
		return sample.StandIn(value)
	}
}

func misnamed(err error, value string) error {
	if errors.Is(err, fault.ErrReported) {
		return err
	}
	return exact.Misnamed{Err: err, Stray: !slices.Contains(sample.ValueNames(), sample.ValueName(value))}
}
