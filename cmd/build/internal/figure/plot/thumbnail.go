package plot

import (
	"fmt"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
)

// A Thumbnail is the steps of M, on the scale of the game's own plot.
type Thumbnail struct {
	Path string // in a box of 100 by 100
	Log  bool
}

// NewThumbnail takes a long game several moves at a time.
func NewThumbnail(game *sample.Game) Thumbnail {
	const mostSteps = 60
	s := newSeries(Request{Game: game})
	high, low := s.value(Measure, 0), s.units[Measure].Bottom
	steps := min(mostSteps, game.Len())
	var path strings.Builder
	path.WriteString("M0 0")
	for i := 1; i <= steps; i++ {
		fall := (high - s.value(Measure, i*game.Len()/steps)) / (high - low)
		fmt.Fprintf(&path, "H%.1fV%.1f", float64(100*i)/float64(steps), 100*fall)
	}
	return Thumbnail{path.String() + "H100", s.log}
}
