package site

import (
	"fmt"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
)

// Origins say which files to edit, for the preview to show. The keys are a page's path, and then a figure's id.
type Origins map[string]map[string]string

func findOrigins(index *index) Origins {
	origins := Origins{}
	for _, page := range index.entries() {
		origins[page.Path] = map[string]string{}
		for _, f := range page.checked.Prose.AllFigures() {
			line, _, _ := f.Node.Place.InFile().Line()
			origin := fmt.Sprintf("%s:%d", page.File, line)
			if setup := page.checked.Figure(f.Node).Setup; setup.File != nil {
				origin += " · game: " + placeOf(setup.File, page.File)
				if setup.Piles != setup.File {
					origin += " · piles: " + placeOf(setup.Piles, page.File)
				}
			}
			id := page.labels.byKey[f.Node.Key()].IDs[0]
			origins[page.Path][id] = origin
		}
		if page.Game != nil {
			origins[page.Path][""] = "game: " + page.File // This stands for the figures that the build adds.
		}
	}
	return origins
}

// placeOf names a game's file, or its line if a figure on the page gives the game itself.
func placeOf(game *sample.File, page string) string {
	at := game.Place("piles").InFile()
	if at.Source.Name != page {
		return at.Source.Name
	}
	line, _, _ := at.Line()
	return fmt.Sprint("line ", line)
}
