package figure

import (
	"html/template"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/theme"
)

// A record is a game as the browser gets it. A page holds it once, however many figures follow it.
type record struct {
	Name string
	Data gameData
}

// recordOf returns nil for a game that is too heavy to send.
var recordOf = memo.Sure(func(game *sample.Game) *record {
	if data, fits := movesData(game); fits {
		return &record{game.Source.Name, data}
	}
	return nil
})

// Replayable reports whether a game is light enough for its figures to be live.
func Replayable(game *sample.Game) bool { return recordOf(game) != nil }

// Record returns the element that carries a replayable game to the browser.
func Record(t *theme.Theme, game *sample.Game) (template.HTML, error) {
	return t.Render("figures/record.html", recordOf(game))
}
