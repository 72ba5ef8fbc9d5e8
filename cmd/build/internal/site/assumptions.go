package site

import (
	"fmt"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// testAssumptions tests what site.yaml expects of each game in a chapter. An assumption is skipped
// where the section, or the top of the page, makes its own claim about the same game and value.
func (x *exam) testAssumptions(assumptions []exact.Statement) {
	var starts []int
	if x.prose.document != nil && assumptions != nil {
		starts = x.prose.document.SectionStarts()
	}
	section := func(u use) int {
		i, _ := slices.BinarySearch(starts, u.at.InFile().Offset)
		return i
	}
	uses := x.uses
	for _, assumption := range assumptions {
		var values []string // that it is about
		_ = assumption.Read(func(_, value string) (exact.Value, error) {
			values = append(values, sample.ValueName(value))
			return sample.StandIn(value)
		})
		tested := map[sample.Setup]bool{}
		for _, u := range uses {
			if tested[u.Setup] || slices.ContainsFunc(x.claimed, func(claim use) bool {
				return claim.Setup == u.Setup && (section(claim) == 0 || section(claim) == section(u)) && slices.Contains(values, sample.ValueName(claim.value))
			}) {
				continue
			}
			tested[u.Setup] = true
			verdict, _ := x.judge(func(s scope) exact.Verdict {
				return assumption.Test(func(name, value string) (exact.Value, error) {
					if input.Fold(name) == thisName {
						return s.value(use{u.meaning, value, u.at})
					}
					return scope{games: s.games, noted: s.noted}.values(u.at)(name, value)
				})
			}, func() string {
				return fmt.Sprintf("This is expected of each game in a chapter, and %s uses %s.", u.at.Source.Name, u.File.Name)
			})
			x.verified.claims += verdict.Held
		}
	}
}
