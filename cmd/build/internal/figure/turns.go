package figure

import (
	"fmt"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// A turns figure sorts a short game's moves by pile, to show how many each pile absorbs.
var turnsKind = kind{draw: drawTurns}

var turnsTemplate = parse(`<dl class="turns">{{range .}}<dt>pile {{.Number}} <small>starts with {{number .Size}}</small></dt>
<dd>{{range .Moves}}<span class="{{.Class}}" title="{{.Player}}">{{.Number}}</span> {{end}}<small>{{.Count}}</small></dd>{{end}}</dl>`)

func drawTurns(s *spec) (drawing, error) {
	const most = 200
	start := s.game.Start()
	if s.game.Len() > most || start.Len() > most {
		return drawing{}, fmt.Errorf("a turns figure holds at most %d moves and %[1]d piles; use a measure figure for %s", most, s.game.Name)
	}
	moves := make([][]object, start.Len())
	for turn := range s.game.Turns() {
		class := "by-" + strings.ToLower(turn.Player.String())
		if turn.Exploded() {
			class += " empties"
		}
		moves[turn.Move.Pile] = append(moves[turn.Move.Pile], object{"Number": turn.Number, "Player": turn.Player, "Class": class})
	}
	var piles []object
	for i, size := range start.Piles() {
		piles = append(piles, object{"Number": i + 1, "Size": size, "Moves": moves[i], "Count": number.Count(len(moves[i]), "move")})
	}
	return drawing{note: "Alpha’s moves are round, Beta’s are square, and a filled one empties its pile."}.fill(turnsTemplate, piles)
}
