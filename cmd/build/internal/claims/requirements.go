package claims

import (
	"errors"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// A requirement is something that a page needs of its games: that a claim holds, that a value exists,
// that a figure can show its game, or that a game can be played.
type requirement struct {
	// test may be run again in a scope that has other games.
	test func(scope) exact.Verdict
	// words returns a line that says what rests on the requirement. It may be nil.
	words func() string
	// exception returns a line that says how a page can lift the requirement. Only an assumption has one.
	exception func(scope) string
	// ofPlay is set if the requirement is only that a game's own moves can be made.
	ofPlay bool
}

// A failure is a requirement that the games do not meet.
type failure struct {
	requirement
	scope   scope
	fault   error
	isFalse bool  // A comparison came out false. Otherwise a value or a move does not exist.
	uses    []use // The test looked at these games. There is at least one.
}

// placedFault returns the failure's fault with its place. It is nil if the build was abandoned.
func (f failure) placedFault() *fault.Fault {
	placed, _ := errors.AsType[*fault.Fault](f.fault)
	return placed
}

// isMetBy runs the failed test again on other games.
func (f failure) isMetBy(games sample.Games) bool {
	other := f.scope
	other.games = games
	return f.test(other).Sound()
}

// require runs a requirement, and keeps any failure. It returns the games that the test used.
func (p *Page) require(r requirement) (verdict exact.Verdict, uses []use) {
	noting := p.scope
	noting.uses = &uses
	verdict = r.test(noting)
	p.uses = append(p.uses, uses...)

	if uses == nil { // It rests on no game, so no other game would help.
		p.faults.Add(verdict.Err())
		return verdict, nil
	}
	p.faults.Add(verdict.Unfixable)
	for _, err := range verdict.Missing {
		p.failures = append(p.failures, failure{r, p.scope, err, false, uses})
	}
	for _, err := range verdict.False {
		p.failures = append(p.failures, failure{r, p.scope, err, true, uses})
	}
	return verdict, uses
}

// verdictOf turns the error from playing or fitting a game into a verdict.
func verdictOf(err error) exact.Verdict {
	if err == nil || errors.Is(err, fault.ErrReported) {
		return exact.Verdict{Unfixable: err}
	}
	return exact.Verdict{Missing: []error{err}} // Other games are then tried.
}

// checkStatement requires a claim to hold, a formula to be true, and a value or a condition to have an answer.
func (p *Page) checkStatement(statement markdown.Statement) (exact.Verdict, []use) {
	values := p.scope.values
	verdict, uses := p.require(requirement{
		test: func(s scope) exact.Verdict { return statement.Test(s.values(statement.Source.At(0))) },
		words: func() string {
			if words := statement.Words(values); words != "" {
				return "“" + words + "”"
			}
			return ""
		},
	})
	switch statement.Kind {
	case exact.Formula:
		p.Counts.Equations += verdict.Held
		p.Counts.LeftAlone += verdict.LeftAlone
	case exact.Claim:
		p.Counts.Claims += verdict.Held
		p.claimed = append(p.claimed, uses...)
	}
	return verdict, uses
}

// checkPlay requires a game that the page itself gives to be playable.
func (p *Page) checkPlay(game reference) {
	p.require(requirement{ofPlay: true, test: func(s scope) exact.Verdict {
		s.note(use{reference: game, at: game.File.Place("piles")})
		_, err := s.games.Play(game.Setup)
		return verdictOf(err)
	}})
}

// statementsIn returns all in some prose that may rest on the games, at any depth.
func statementsIn(prose source.Prose) (all []markdown.Statement) {
	for _, document := range prose.Documents() {
		all = append(all, document.Statements()...)
	}
	for _, f := range prose.AllFigures() {
		if f.Spec != nil {
			all = slices.Concat(all, withoutWords(f.Spec.Expect), withoutWords(f.Spec.Conditions))
		}
	}
	return all
}

// statementsBeside returns those that a page has outside its prose.
func statementsBeside(page *source.Page) []markdown.Statement {
	if page.Game != nil {
		return append(markdown.PlainStatements(page.Game.Title), withoutWords(page.Game.Expect)...)
	}
	return append(markdown.PlainStatements(page.Front.Title), markdown.PlainStatements(page.Front.Description)...)
}

// withoutWords is for statements that are typed in YAML, and so have no sentence around them.
func withoutWords(statements []exact.Statement) (all []markdown.Statement) {
	for _, statement := range statements {
		all = append(all, markdown.Statement{Statement: statement})
	}
	return all
}
