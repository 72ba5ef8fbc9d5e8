package plot

import (
	"math"
	"math/big"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
)

// A series is a game's values as a plot shows them. static/js/series.js makes the same choices in the browser.
type series struct {
	points []sample.Point
	exact  bool  // M and n themselves, not M in percent of its start and n in digits
	moves  []int // those plotted
	marks  []int // those marked as explosions

	step, markEvery int
}

// newSeries thins a long game to what a screen can show, keeping its ends and the peak of n.
func newSeries(game *sample.Game) series {
	s := series{
		points:    game.Points,
		exact:     game.Start().Measure().Cmp(big.NewInt(tuning.ExactBelow)) < 0,
		step:      (len(game.Points) + tuning.MostPoints - 1) / tuning.MostPoints,
		markEvery: (game.Explosions + tuning.MostMarks - 1) / tuning.MostMarks,
	}
	if s.step == 1 {
		s.markEvery = 1
	}
	toCome := game.Explosions
	for move, point := range game.Points {
		if point.Exploded {
			if toCome--; toCome%s.markEvery == 0 {
				s.marks = append(s.marks, move)
			}
		}
		if move%s.step == 0 || move >= game.Len()-1 || move == game.PeakMove || slices.Contains(s.marks, move) {
			s.moves = append(s.moves, move)
		}
	}
	return s
}

// value returns a panel's height after a move. It is rounded, to be the same on every machine.
func (s series) value(panel Panel, move int) float64 {
	point := s.points[move]
	round := func(x float64) float64 { return math.Round(x*1000) / 1000 }
	switch {
	case s.exact && panel == Measure:
		return math.Round(math.Pow(10, point.LogMeasure))
	case s.exact:
		return math.Round(math.Pow(10, point.LogStones))
	case panel == Measure:
		return round(100 * math.Pow(10, point.LogMeasure-s.points[0].LogMeasure))
	}
	// 1 + log n is n's length in digits, which unlike a log axis has a place for the final 0.
	return round(max(0, 1+point.LogStones))
}
