package site

import (
	"cmp"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
)

// orderGames puts first the games that the gallery's own words link to, then those in the chapters'
// figures as a reader meets them, and then the rest. The chapters must be in order already.
func (x *index) orderGames(names names) {
	var met []*sample.File
	if gallery := x.at[galleryPath]; gallery != nil {
		for _, document := range gallery.prose.documents() {
			for _, destination := range document.Destinations() {
				l, _ := names.follow(galleryPath, destination, false) // rendering reports a bad link
				if page := x.at[l.target]; page != nil {
					met = append(met, page.own)
				}
			}
		}
	}
	for _, chapter := range x.chapters {
		for _, f := range chapter.prose.allFences() {
			if game := chapter.figures[f.node].game; game != nil {
				met = append(met, game.File)
			}
		}
	}
	rank := map[*sample.File]int{} // below 0 for those that were met
	for i, file := range slices.Backward(met) {
		rank[file] = i - len(met)
	}
	slices.SortStableFunc(x.games, func(a, b *entry) int { return cmp.Compare(rank[a.own], rank[b.own]) })
}
