package claims

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// checkAssumptions requires what site.yaml expects of each game that a chapter uses.
func (p *Page) checkAssumptions(assumptions []exact.Statement) {
	if assumptions == nil {
		return
	}
	var sections []int
	if p.Prose.Document != nil {
		sections = p.Prose.Document.SectionStarts()
	}
	uses := p.uses // The assumptions add uses of their own.
	for _, assumption := range assumptions {
		subjects := valuesIn(assumption)
		tested := map[sample.Setup]bool{}
		for _, u := range uses {
			if tested[u.Setup] || p.isExcepted(u, subjects, sections) {
				continue
			}
			tested[u.Setup] = true
			verdict, _ := p.require(assumed(assumption, u))
			p.Counts.Claims += verdict.Held
		}
	}
}

// valuesIn returns the names of the values that an assumption is about, such as factor.
func valuesIn(assumption exact.Statement) (names []string) {
	_ = assumption.Read(func(_, value string) (exact.Value, error) { // Testing it reports any fault.
		names = append(names, sample.ValueName(value))
		return sample.StandIn(value)
	})
	return names
}

// isExcepted reports whether the page makes its own claim about one of some values of a game:
// in the section that uses the game, or above the first section.
func (p *Page) isExcepted(u use, subjects []string, sections []int) bool {
	sectionOf := func(u use) int {
		i, _ := slices.BinarySearch(sections, u.at.InFile().Offset)
		return i
	}
	return slices.ContainsFunc(p.claimed, func(claim use) bool {
		covers := sectionOf(claim) == 0 || sectionOf(claim) == sectionOf(u)
		return claim.Setup == u.Setup && covers && slices.Contains(subjects, sample.ValueName(claim.value))
	})
}

// assumed returns the requirement that an assumption holds, with “this” meaning a game that the page uses.
func assumed(assumption exact.Statement, u use) requirement {
	return requirement{
		test: func(s scope) exact.Verdict {
			return assumption.Test(func(name, value string) (exact.Value, error) {
				if input.Fold(name) == thisName {
					return s.value(use{u.reference, value, u.at})
				}
				// Any other name is a game file's, since site.yaml knows nothing of the page's figures.
				return scope{games: s.games, uses: s.uses}.values(u.at)(name, value)
			})
		},
		words: func() string {
			return fmt.Sprintf("This is expected of each game in a chapter, and %s uses %s.", u.at.Source.Name, u.File.Name)
		},
		exception: func(s scope) string { return exception(assumption, u, s) },
	}
}

// exception words the claim that says what a game's values are, in place of what an assumption expects them to be.
func exception(assumption exact.Statement, u use, s scope) string {
	name, where, at := u.File.Name, "beside the words", u.at
	if u.figure != nil && u.value == "" {
		name, where, at = thisName, "under the figure", u.figure.Node.Place
	} else if u.figure != nil {
		name = cmp.Or(u.figure.Spec.Name, thisName)
	}
	var parts []string
	for _, subject := range valuesIn(assumption) {
		value, _ := s.value(use{u.reference, subject, u.at}) // The assumption has looked it up already.
		parts = append(parts, fmt.Sprintf("%s.%s = %s", name, subject, value.Text))
	}
	line, _, _ := at.InFile().Line()
	return fmt.Sprintf("Or, if what is said there allows for it, add this %s on line %d of %s: <!-- expect: %s -->",
		where, line, at.InFile().Source.Name, strings.Join(parts, "; "))
}
