package claims

import (
	"errors"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// A Figure is a figure with its games.
type Figure struct {
	Spec     *figure.Spec // It is nil if its kind is not known.
	Inner    []source.Prose
	Setup    sample.Setup
	Game     *sample.Game // It is nil if the figure has none.
	Offered  []*sample.Game
	Drawable bool // If it is not, a fault or a failure says why.
}

// checkFigure finds a figure's games, and requires that it can show them.
func (p *Page) checkFigure(typed *source.Figure) Figure {
	f := Figure{Spec: typed.Spec, Inner: typed.Inner, Drawable: typed.Sound}
	if typed.Spec == nil {
		return f
	}
	var errs []error
	for _, name := range typed.Spec.Offers {
		game, err := p.offeredGame(name, typed)
		f.Offered = append(f.Offered, game)
		errs = append(errs, err)
	}
	if typed.Spec.HasGame() {
		setup, err := p.scope.setupOf(typed, nil)
		if err == nil && typed.Spec.OwnGame != nil {
			p.checkPlay(reference{setup, typed})
		}
		if err == nil {
			f.Setup = setup
			f.Game, err = p.scope.play(setup)
		}
		if err == nil && f.Drawable {
			f.Drawable = p.checkFit(typed, setup)
		}
		errs = append(errs, err)
	}
	if f.Drawable && typed.Spec.Conditions != nil {
		f.Spec = p.checkQuiz(typed.Spec)
	}
	if err := errors.Join(errs...); err != nil {
		p.faults.Add(err)
		f.Drawable = false
	}
	return f
}

func (p *Page) offeredGame(name input.Node, typed *source.Figure) (*sample.Game, error) {
	setup, err := p.scope.underKey(name, []*source.Figure{typed})
	if err != nil {
		return nil, err
	}
	return p.scope.play(setup)
}

// checkFit requires that a kind of figure can show a game, and reports whether it can.
func (p *Page) checkFit(typed *source.Figure, setup sample.Setup) bool {
	verdict, _ := p.require(requirement{test: func(s scope) exact.Verdict {
		s.note(use{reference: reference{setup, typed}, at: typed.Node.Place})
		game, err := s.play(setup)
		if err != nil {
			return verdictOf(err)
		}
		return verdictOf(typed.Node.Place.Locate(typed.Spec.Fits(game)))
	}})
	return verdict.Sound()
}

// checkQuiz requires that just one choice is right, and returns the quiz with that decided.
func (p *Page) checkQuiz(typed *figure.Spec) *figure.Spec {
	p.require(requirement{test: func(s scope) exact.Verdict {
		_, err := decide(typed, s)
		return verdictOf(err)
	}})
	decided, _ := decide(typed, p.scope)
	return decided
}

func decide(typed *figure.Spec, s scope) (*figure.Spec, error) {
	sound := true
	decided, err := typed.Decide(func(condition exact.Statement) bool {
		verdict := condition.Test(s.values(condition.Source.At(0)))
		sound = sound && verdict.Sound()
		return !verdict.Unmet
	})
	if !sound {
		return decided, fault.ErrReported // The condition is a statement too, and is reported as one.
	}
	return decided, err
}
