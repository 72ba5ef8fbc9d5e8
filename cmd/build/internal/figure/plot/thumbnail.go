package plot

import (
	"fmt"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
)

// A Thumbnail is the steps of M, on the scale of the game's own plot.
type Thumbnail struct {
	Path string // The path is drawn in a box of 100 by 100.
	Log  bool
}

// NewThumbnail takes a long game several moves at a time.
func NewThumbnail(game *sample.Game) (Thumbnail, error) {
	const mostSteps = 60
	plotted, err := seriesOf(stretch{game: game, to: game.Len()})
	if err != nil {
		return Thumbnail{}, err
	}
	line := plotted.Points["measure"]
	if lastDrop := plotted.Points["last drop"]; lastDrop != nil {
		line = append(line[:len(line)-1:len(line)-1], lastDrop[1])
	}
	high := line[0][1].(float64)
	low := plotted.Units[Measure].Bottom
	steps := min(mostSteps, len(line)-1)
	var path strings.Builder
	path.WriteString("M0 0")
	for i := 1; i <= steps; i++ {
		point := line[i*(len(line)-1)/steps]
		move := point[0].(float64)
		height := point[1].(float64)
		fmt.Fprintf(&path, "H%.1fV%.1f", 100*move/float64(game.Len()), 100*(high-height)/(high-low))
	}
	return Thumbnail{path.String() + "H100", plotted.Log}, nil
}
