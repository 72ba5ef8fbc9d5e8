// Package claims tests what a page says of its games, and stops the build with advice if something does not hold.
//
// To follow one false claim, such as <!-- expect: g.n = 13 -->:
//
//  1. Package markdown cuts the comment out of the text, and makes a statement of it (markdown/statement.go).
//  2. [Check] chooses the page's branches, and lists its requirements (requirements.go). The statement is one of them.
//  3. Running a requirement looks up each name, such as g, in the page's scope (scope.go), and notes every use of a game.
//  4. Package exact compares the two sides, and words “g.n = 13 is false” (exact/claim.go).
//  5. A requirement that does not hold is kept as a failure, with its uses and its test.
//  6. [Stop] groups the failures of all pages by game, and words one fault for each game (stop.go).
//  7. For that game, the search for offers runs the same tests on other piles and keys (offers.go).
//     Package sample lists those changes (sample/nearby.go), and plays the games that they make (sample/whatif.go).
//
// Checking a page runs no script and no template, so it is quick to do again for each change.
// Only an offer that takes other branches is then built in full, through [Site.Builds].
package claims

import (
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/comment"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// A Page is a page as the games make it.
type Page struct {
	Prose   source.Prose   // It has only the branches that are taken.
	Untaken []comment.Span // These are the other branches.
	Counts  Counts

	source    *source.Page
	scope     scope
	figures   map[*markdown.Figure]Figure
	uses      []use // These are all the page's uses of games.
	claimed   []use // These uses are in claims, or in conditions that chose some words.
	failures  []failure
	stopShort int        // This counts the page's games that have a warning for being unfinished.
	faults    fault.List // No other game would mend these.
}

// Counts say how much has been found true.
type Counts struct {
	Claims, Equations int
	LeftAlone         int // These comparisons in formulas could not be checked.
}

// Plus returns the sum of two counts.
func (c Counts) Plus(other Counts) Counts {
	return Counts{c.Claims + other.Claims, c.Equations + other.Equations, c.LeftAlone + other.LeftAlone}
}

// Check tests a page against the games. Assumptions are what site.yaml expects of every game in a chapter.
// The error holds only what no other game would mend; the rest waits for [Stop].
func Check(page *source.Page, assumptions []exact.Statement, games sample.Games) (*Page, error) {
	p := &Page{source: page, figures: map[*markdown.Figure]Figure{}}

	// A condition may name a figure in any branch. Once the branches are chosen, only the figures that remain can be named.
	p.scope = scope{games: games, own: page.Game, figures: page.Prose.AllFigures()}
	p.checkNames(page.Prose)
	p.Prose = p.chooseBranches(page.Prose)
	p.scope.figures = p.Prose.AllFigures()

	for _, f := range p.scope.figures {
		p.figures[f.Node] = p.checkFigure(f)
	}
	statements := slices.Concat(statementsBeside(page), statementsIn(p.Prose))
	if page.Game != nil {
		if setup, err := games.Setup(page.Game); err != nil {
			p.faults.Add(err)
		} else {
			p.checkPlay(reference{Setup: setup})
		}
	}
	for _, statement := range statements {
		if !p.faults.Full() {
			p.checkStatement(statement)
		}
	}
	if page.Game == nil {
		p.checkAssumptions(assumptions)
	}
	p.warnUnfinished()
	return p, p.faults.Err()
}

// warnUnfinished looks at the games that the page itself gives. It matters that one stops short only if its play is drawn or quoted.
func (p *Page) warnUnfinished() {
	warn := func(err error) {
		if err != nil {
			p.faults.Add(err)
			p.stopShort++
		}
	}
	if file := p.source.Game; file != nil {
		warn(file.WarnUnfinished(p.scope.games.Of(file)))
	}
	for _, f := range p.scope.figures {
		if f.Spec == nil || f.Spec.OwnGame == nil {
			continue
		}
		showsPlay := func(u use) bool {
			isDrawn := u.value == "" && u.figure != nil && u.figure.Spec.ShowsPlay()
			return u.File == f.Spec.OwnGame && (isDrawn || sample.IsOfPlay(u.value))
		}
		if slices.ContainsFunc(p.uses, showsPlay) {
			warn(f.Spec.OwnGame.WarnUnfinished(p.figures[f.Node].Game))
		}
	}
}

// Holds reports whether the games bear out all that the page says of them.
func (p *Page) Holds() bool { return p.failures == nil }

// Figure returns a figure of the page's prose, with its games.
func (p *Page) Figure(node *markdown.Figure) Figure { return p.figures[node] }

// Values looks up values as a place on the page sees them. It is a [markdown.Values].
func (p *Page) Values(at fault.Place) exact.Lookup { return p.scope.values(at) }

// StandIns is like Values for a branch that is not taken. It gives some value of the right sort, and plays no game.
func (p *Page) StandIns(at fault.Place) exact.Lookup {
	return scope{games: p.scope.games, own: p.scope.own, figures: p.source.Prose.AllFigures()}.standIns(at)
}

// Game returns the game that a name means at a place on the page.
func (p *Page) Game(name string, at fault.Place) (*sample.Game, error) {
	ref, err := p.scope.resolve(name, at, nil)
	if err != nil {
		return nil, err
	}
	return p.scope.play(ref.Setup)
}

// GameFile is like Game, for a game that need not be playable.
func (p *Page) GameFile(name string, at fault.Place) (*sample.File, error) {
	ref, err := p.scope.resolve(name, at, nil)
	return ref.File, err
}
