package claims

import (
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// Mentions lists the names by which a page's values, claims and figures ask for games, in every branch.
// It looks none of them up, and so plays no game of the site's.
func Mentions(page *source.Page) (all []fault.Name) {
	for _, statement := range slices.Concat(statementsBeside(page), statementsIn(page.Prose)) {
		_ = statement.Read(func(name, value string) (exact.Value, error) { // Checking the page reports any fault.
			all = append(all, fault.Name{Text: name, Place: statement.Source.At(0)})
			return sample.StandIn(value)
		})
	}
	borrowers := []*sample.File{page.Game}
	for _, f := range page.Prose.AllFigures() {
		if f.Spec == nil {
			continue
		}
		borrowers = append(borrowers, f.Spec.OwnGame)
		for _, key := range append(slices.Clip(f.Spec.Offers), f.Spec.GameName) {
			if name, _ := key.Text(); name != "" {
				all = append(all, fault.Name{Text: name, Place: key.Place()})
			}
		}
	}
	for _, game := range borrowers {
		if game != nil && game.PilesFrom() != "" {
			all = append(all, fault.Name{Text: game.PilesFrom(), Place: game.Place("piles")})
		}
	}
	return all
}
