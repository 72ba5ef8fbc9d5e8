package figure

import (
	"html/template"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
)

const dataScript = `<script type="application/json" data-part="game">{{.Data}}</script>`

// recordMark points a figure at its game's record, which a page holds only once.
const recordMark = `{{with .Record}}<data data-part="game" value="{{.}}"></data>{{end}}`

var recordTemplate = parse(`<script type="application/json" data-record="{{.Name}}">{{.Data}}</script>`)

// Record returns the element that carries a game to the browser, or "" if the game is too heavy for that.
func (s *Studio) Record(game *sample.Game) (template.HTML, error) {
	return s.records.Get(game, func() (template.HTML, error) {
		data, fits := movesData(game)
		if !fits {
			return "", nil
		}
		return render(recordTemplate, object{"Name": game.Source.Name, "Data": data})
	})
}

// recorded starts the drawing of a figure that follows its game's moves. If they are too heavy, it is still.
func (s *spec) recorded() (d drawing, name string, err error) {
	if d.record, err = s.page.Studio.Record(s.game); d.record == "" {
		return drawing{still: true}, "", err
	}
	return d, s.game.Source.Name, err
}
