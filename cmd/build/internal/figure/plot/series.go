package plot

import (
	"math/big"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
)

// A series is a stretch of a game as a plot shows it. static/js/series.js makes the same choices in the browser.
type series struct {
	game     *sample.Game
	from, to int
	closeup  bool  // it is less than the whole game
	fixed    bool  // it does not zoom
	exact    bool  // M is small enough to be written out
	log      bool  // M is wanted on a log scale
	moves    []int // those plotted
	marks    []int // those marked as explosions
	units    map[Panel]unit

	step, markEvery int
}

// newSeries thins a long game to what a screen can show, keeping its ends and the peak of n.
func newSeries(r Request) series {
	game := r.Game
	s := series{game: game, to: game.Len(), fixed: r.Fixed, exact: game.Start().Measure().Cmp(big.NewInt(tuning.ExactBelow)) < 0}
	if 0 < r.Closeup && r.Closeup < game.Len() {
		s.from = (game.Len() - r.Closeup) / 2
		s.to, s.closeup = s.from+r.Closeup, true
	}
	s.log = r.Scale == Log || r.Scale == "" && !s.exact && s.powers() > flatAfter
	s.units = map[Panel]unit{Measure: s.measureUnit(), Stones: s.stonesUnit()}

	s.step, s.markEvery = (s.to-s.from+tuning.MostPoints)/tuning.MostPoints, 1
	toCome := s.explosions()
	if s.step > 1 {
		s.markEvery = (toCome + tuning.MostMarks - 1) / tuning.MostMarks
	}
	for move := s.from; move <= s.to; move++ {
		if move > s.from && game.Points[move].Exploded {
			if toCome--; toCome%s.markEvery == 0 {
				s.marks = append(s.marks, move)
			}
		}
		if move%s.step == 0 || move >= s.to-1 || move == game.PeakMove || slices.Contains(s.marks, move) {
			s.moves = append(s.moves, move)
		}
	}
	return s
}

func (s series) zooms() bool { return !s.fixed && s.to-s.from > zoomAbove }

// ends reports whether the stretch reaches M = 0.
func (s series) ends() bool { return s.to == s.game.Len() && s.game.Position().Over() }

// last returns the last move to leave a stone.
func (s series) last() int {
	if s.ends() {
		return s.to - 1
	}
	return s.to
}

// powers returns the powers of ten by which M falls while it is above 0.
func (s series) powers() float64 {
	return s.game.Points[s.from].LogMeasure - s.game.Points[s.last()].LogMeasure
}

func (s series) explosions() (count int) {
	for _, point := range s.game.Points[s.from+1 : s.to+1] {
		if point.Exploded {
			count++
		}
	}
	return count
}

// short reports whether each drop is drawn in its mover's colour.
func (s series) short() bool { return s.to-s.from <= tuning.MostDrops }
