package plot

import (
	_ "embed"
	"encoding/json"
	"math/big"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/js"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

//go:embed series.js
var seriesGlue string

// seriesScript is the browser's own static/js/series.js, so a plot is the same before and after it comes alive.
var seriesScript = js.New(seriesGlue)

// A stretch is the part of a game that a plot shows: the positions after two moves, and all between.
type stretch struct {
	game     *sample.Game
	from, to int
	scale    Scale
}

// A series is what the script makes of a stretch. Its type Plotted explains the fields.
type series struct {
	Log, Exact, Coloured, Sampled, Dots bool

	MarkSize int
	Units    map[Panel]unit
	Points   map[string][][]any
}

// A unit says what the heights in a panel mean. It is Unit in static/js/ticks.js.
type unit struct {
	Name     string  `json:"name"`
	Exponent int     `json:"exponent,omitempty"`
	Top      float64 `json:"top,omitempty"`
	Bottom   float64 `json:"bottom,omitempty"`
	Step     float64 `json:"step,omitempty"`
	Zero     bool    `json:"zero,omitempty"`
}

var seriesOf = memo.Func(func(s stretch) (plotted series, err error) {
	result, err := seriesScript.Call("plot", course{s.game}, s.from, s.to, string(s.scale))
	if err == nil {
		err = json.Unmarshal([]byte(result), &plotted)
	}
	return plotted, err
})

// A course lets the script ask about a game that the engine has played, since playing it again would be slow.
type course struct{ game *sample.Game }

func (c course) Identity() string { return c.game.Digest }

func (c course) Value() any {
	return map[string]any{
		"factor":       c.game.Start().Factor(),
		"length":       c.game.Len(),
		"pAfter":       func(move int) int { return c.game.Points[move].NonEmpty },
		"logMeasure":   func(move int) float64 { return c.game.Points[move].LogMeasure },
		"measureAfter": func(move int) *big.Int { return c.game.At(move).Measure() },
	}
}
