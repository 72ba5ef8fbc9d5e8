package figure

import (
	"fmt"
	"html/template"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
)

// A trial tries b^p·n as a measure on one game, with b on a slider.
type trial struct {
	Base             float64
	Most             int
	Picture, Verdict template.HTML
	Live             bool
}

func drawBase(s *subject) drawing {
	factor := s.Game.Start().Factor()
	data := trialData{s.Game, 50 * (1 + factor)} // The base starts halfway to the least that works.
	t := trial{float64(data.hundredths) / 100, factor + 1, s.run("trial", data), s.run("verdict", data), s.replayable()}
	return drawing{data: t}
}

// trialData is a game and a base, as scene.js gets them.
type trialData struct {
	game       *sample.Game
	hundredths int
}

func (d trialData) Identity() string { return fmt.Sprint(d.game.Digest, " ", d.hundredths) }

func (d trialData) Value() any {
	start := d.game.Start()
	counts := []object{{"p": start.NonEmpty(), "n": start.Stones()}}
	for turn := range d.game.Turns() {
		counts = append(counts, object{"p": turn.After.NonEmpty(), "n": turn.After.Stones()})
	}
	return []any{counts, d.hundredths, start.Factor()}
}
