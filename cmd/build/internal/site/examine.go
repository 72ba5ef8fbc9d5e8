package site

import (
	"errors"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/comment"
)

// An exam is a page as the games make it, with all that it says of them tested.
// It draws nothing, so it is quick enough to repeat in the search for other games.
type exam struct {
	scope
	prose    prose // the branches that are taken
	untaken  []comment.Span
	figures  map[*markdown.Figure]placed
	verified verified

	uses, claimed []use // all of them, and those in claims, and in conditions that chose some words
	objections    []objection
	faults        fault.List // that no other game would mend
}

// A placed figure has its games.
type placed struct {
	*fence
	spec     *figure.Spec // as its conditions make it
	game     *sample.Game
	offered  []*sample.Game
	drawable bool
}

// verified counts what has been found true, and the comparisons in formulas that were left alone.
type verified struct{ claims, equations, leftAlone int }

// An objection is something on a page that does not fit a game.
type objection struct {
	err   error
	uses  []use
	about func() string           // a line that says what rests on it, or ""; nil if the fault is in a game's own play
	meets func(sample.Games) bool // whether other games would meet it
}

func examine(page *pageSource, site settings, games sample.Games) *exam {
	x := &exam{scope: scope{games: games, own: page.game, fences: page.prose.allFences()}, figures: map[*markdown.Figure]placed{}}
	if slices.ContainsFunc(page.prose.documents(), (*markdown.Document).HasConditions) {
		x.readEveryBranch(page.prose)
	}
	x.prose = x.choose(page.prose)
	x.fences = x.prose.allFences()
	for _, f := range x.fences {
		x.figures[f.node] = x.place(f)
	}
	statements := slices.Concat(markdown.TitleStatements(page.front.title), x.prose.statements())
	if page.game != nil {
		x.play(games.Setup(page.game))
		statements = append(statements, wordless(page.game.Expect)...)
	}
	for _, statement := range statements {
		if !x.faults.Full() {
			x.test(statement)
		}
	}
	if page.game == nil {
		x.testAssumptions(site.expect)
	}
	return x
}

// readEveryBranch looks for unknown names, which would otherwise wait for the day that their branch is taken.
func (x *exam) readEveryBranch(p prose) {
	for _, statement := range p.statements() {
		x.faults.Add(statement.Read(x.standIns(statement.Source.At(0))))
	}
	for _, f := range x.fences {
		if f.sound && f.spec.HasGame() {
			_, err := x.setupOf(f, nil)
			x.faults.Add(err)
		}
	}
}

// choose returns the branches of some prose that are taken, at any depth.
func (x *exam) choose(p prose) prose {
	if p.document != nil && p.document.HasConditions() {
		used := map[*fault.Source][]use{}
		document, parseErr := p.document.Choose(func(condition markdown.Statement) (holds bool) {
			holds, used[condition.Source] = x.test(condition)
			return holds
		})
		var err error
		p, err = newProse(document, parseErr)
		if x.faults.Add(err); document != nil {
			x.untaken = append(x.untaken, document.Untaken()...)
			for _, condition := range document.Decisive() {
				x.claimed = append(x.claimed, used[condition]...)
			}
		}
	}
	p.fences = slices.Clone(p.fences)
	for i, f := range p.fences {
		chosen := *f
		chosen.passages = nil
		for _, passage := range f.passages {
			chosen.passages = append(chosen.passages, x.choose(passage))
		}
		p.fences[i] = &chosen
	}
	return p
}

// test reports whether a statement holds, and notes why not. It returns the values that the statement uses.
func (x *exam) test(statement markdown.Statement) (bool, []use) {
	page := x.scope
	verdict, uses := x.judge(func(s scope) exact.Verdict { return statement.Test(s.values(statement.Source.At(0))) },
		func() string {
			if words := statement.Words(page.values); words != "" {
				return "“" + words + "”"
			}
			return ""
		})
	switch statement.Kind {
	case exact.Formula:
		x.verified.equations, x.verified.leftAlone = x.verified.equations+verdict.Held, x.verified.leftAlone+verdict.LeftAlone
	case exact.Claim:
		x.verified.claims += verdict.Held
		x.claimed = append(x.claimed, uses...)
	}
	return verdict.Sound() && !verdict.Unmet, uses
}

// judge runs a test that the search for other games can run again.
func (x *exam) judge(test func(scope) exact.Verdict, about func() string) (verdict exact.Verdict, uses []use) {
	page, noting := x.scope, x.scope
	noting.noted = &uses
	verdict = test(noting)
	x.uses = append(x.uses, uses...)
	x.faults.Add(verdict.Unreadable)
	for _, err := range verdict.Untrue {
		if uses == nil {
			x.faults.Add(err)
			continue
		}
		x.objections = append(x.objections, objection{err, uses, about, func(games sample.Games) bool {
			page.games = games
			return test(page).Sound()
		}})
	}
	return verdict, uses
}

func untrue(err error) exact.Verdict {
	if err == nil || errors.Is(err, fault.ErrReported) || !fault.Fatal(err) {
		return exact.Verdict{Unreadable: err}
	}
	return exact.Verdict{Untrue: []error{err}}
}

// play reports the faults in playing a game that the page itself gives.
func (x *exam) play(setup sample.Setup, err error) {
	if x.faults.Add(err); err == nil {
		x.judge(func(s scope) exact.Verdict {
			s.note(use{meaning: meaning{Setup: setup}, at: setup.File.Place("piles")})
			_, err := s.games.Play(setup)
			return untrue(err)
		}, nil)
	}
}

// place finds a figure's games, and checks that it can show them.
func (x *exam) place(f *fence) placed {
	p := placed{fence: f, spec: f.spec}
	if f.spec == nil {
		return p
	}
	var errs []error
	for _, node := range f.spec.Offers {
		game, err := x.game(x.named(node, f))
		p.offered, errs = append(p.offered, game), append(errs, err)
	}
	p.drawable = f.sound
	if f.spec.HasGame() {
		setup, err := x.setupOf(f, nil)
		if f.spec.OwnGame != nil {
			x.play(setup, err)
		}
		if p.game, err = x.game(setup, err); err == nil && f.sound {
			p.drawable = x.fit(f, setup)
		}
		errs = append(errs, err)
	}
	if p.drawable {
		x.decide(&p)
	}
	err := errors.Join(errs...)
	x.faults.Add(err)
	p.drawable = p.drawable && err == nil
	return p
}

func (x *exam) fit(f *fence, setup sample.Setup) bool {
	verdict, _ := x.judge(func(s scope) exact.Verdict {
		s.note(use{meaning: meaning{setup, f}, at: f.node.Place})
		game, err := s.game(setup, nil)
		if err == nil {
			err = f.node.Place.Locate(f.spec.Fits(game))
		}
		return untrue(err)
	}, noWords)
	return verdict.Sound()
}

// decide gives a figure what its own conditions choose.
func (x *exam) decide(p *placed) {
	typed := p.spec
	decide := func(s scope) (spec *figure.Spec, err error) {
		sound := true
		spec, err = typed.Decide(func(condition exact.Statement) bool {
			verdict := condition.Test(s.values(condition.Source.At(0)))
			sound = sound && verdict.Sound()
			return !verdict.Unmet
		})
		if !sound { // which the condition's own test reports
			return spec, fault.ErrReported
		}
		return spec, err
	}
	x.judge(func(s scope) exact.Verdict {
		_, err := decide(s)
		return untrue(err)
	}, noWords)
	p.spec, _ = decide(x.scope)
}

func noWords() string { return "" }

// faulty reports whether the page has a fault that no other game would mend.
func (x *exam) faulty() bool {
	return slices.ContainsFunc(x.faults.Faults(), func(err error) bool { return !errors.Is(err, fault.ErrReported) })
}
