package figure

import (
	"fmt"
	"strings"
)

// The whole game at a glance has moves across, in thousandths of the game, and piles up.
const (
	glanceLevels = 16
	glanceRows   = 168
)

// contours returns a path for each level of weight, around where piles are heavier than that. Laid over
// one another in a faint ink, they make weight into darkness. A pile only gets lighter, so each is a bar chart.
func (w *weights) contours() []string {
	each := (len(w.start) + glanceRows - 1) / glanceRows
	var paths []string
	for level := range glanceLevels {
		lasts := w.lastAbove(float64(level) / glanceLevels)
		var path strings.Builder
		path.WriteString("M0 0")
		for first, last := 0, 0; first < len(lasts); first += each {
			row := lasts[first:min(first+each, len(lasts))]
			sum := 0
			for _, moves := range row {
				sum += moves
			}
			if reach := 1000 * sum / len(row) / max(len(w.moves), 1); reach != last {
				fmt.Fprintf(&path, "V%dH%d", first, reach)
				last = reach
			}
		}
		paths = append(paths, fmt.Sprintf("%sV%dH0z", &path, len(lasts)))
	}
	return paths
}

// lastAbove returns, for each pile, the number of moves for which it stays heavier than a level.
func (w *weights) lastAbove(level float64) []int {
	lasts := make([]int, len(w.start))
	for pile, height := range w.start {
		if height > level {
			lasts[pile] = len(w.moves)
		}
	}
	for i, move := range w.moves {
		if move.left <= level {
			lasts[move.pile] = min(lasts[move.pile], i+1)
		}
	}
	return lasts
}
