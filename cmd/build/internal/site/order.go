package site

import (
	"cmp"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// orderGames puts first the games that the gallery's own words link to, then those in the chapters'
// figures as a reader meets them, and then the rest. The chapters must be in order already.
func (x *index) orderGames(names source.Names) {
	var met []*sample.File
	if gallery := x.at[source.GalleryPath]; gallery != nil {
		for _, document := range gallery.checked.Prose.Documents() {
			for _, destination := range document.Destinations() {
				l, _ := names.Follow(source.GalleryPath, destination, false) // Rendering reports a bad link.
				if page := x.at[l.Target]; page != nil {
					met = append(met, page.Game)
				}
			}
		}
	}
	for _, chapter := range x.chapters {
		for _, f := range chapter.checked.Prose.AllFigures() {
			if game := chapter.checked.Figure(f.Node).Game; game != nil {
				met = append(met, game.File)
			}
		}
	}
	rank := map[*sample.File]int{} // A game that the chapters mention has a rank below 0.
	for i, file := range slices.Backward(met) {
		rank[file] = i - len(met)
	}
	slices.SortStableFunc(x.games, func(a, b *entry) int { return cmp.Compare(rank[a.Game], rank[b.Game]) })
}

// readingOrder puts the home page first, and the gallery last among pages of its weight.
func readingOrder(a, b *entry) int {
	first, last := map[string]int{source.HomePath: -1}, map[string]int{source.GalleryPath: 1}
	return cmp.Or(first[a.Path]-first[b.Path], cmp.Compare(a.Front.Weight, b.Front.Weight), last[a.Path]-last[b.Path])
}
