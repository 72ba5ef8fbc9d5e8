package plot

import (
	"math"
	"math/big"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// A Scale is how M is spaced on its axis. The zero value leaves the choice to the game.
type Scale string

// The scales.
const (
	Share Scale = "share"
	Log   Scale = "log"
)

// flatAfter is the fall, in powers of ten, past which a share of the start would look flat.
const flatAfter = 3

// A unit says what the heights in a panel mean. It is Unit in static/js/ticks.js, which labels the axis by it.
type unit struct {
	Name     string `json:"name"`
	Exponent int    `json:"exponent,omitempty"` // of a change: a height of 1 is 10^Exponent percent

	// A log scale has a tick at every Step powers of ten. It has no place for 0, so that takes over the Bottom one.
	Top    float64 `json:"top,omitempty"`
	Bottom float64 `json:"bottom,omitempty"`
	Step   float64 `json:"step,omitempty"`
	Zero   bool    `json:"zero,omitempty"`
}

// The names of units.
const (
	count    = "count"     // the number itself
	logCount = "log"       // its logarithm
	share    = "share"     // percent of the start
	logShare = "log-share" // the logarithm of the fraction, so that the start is on a tick whatever the step
	change   = "change"    // since the first move in view
	times    = "times"     // as a multiple of that at the first move in view
	digits   = "digits"    // 1 + log n, which unlike a log axis has a place for the final 0
)

func (s series) measureUnit() unit {
	switch {
	case s.log && (!s.closeup || s.powers() >= 1):
		return s.logUnit()
	case s.exact:
		return unit{Name: count}
	case !s.closeup:
		return unit{Name: share}
	}
	return s.changeUnit()
}

func (s series) logUnit() unit {
	u := unit{Name: logShare, Zero: s.ends()}
	if s.exact {
		u.Name = logCount
	}
	high, low := s.height(u, Measure, s.from), s.height(u, Measure, s.last())
	u.Step = max(1, math.Ceil((high-low)/7))
	if u.Zero {
		low -= 0.4 * u.Step
	}
	u.Top = math.Ceil(high/u.Step) * u.Step
	u.Bottom = min(math.Floor(low/u.Step)*u.Step, u.Top-u.Step)
	return u
}

func (s series) changeUnit() unit {
	return unit{Name: change, Exponent: int(math.Floor(round(s.logFall(s.to))))}
}

func (s series) stonesUnit() unit {
	switch {
	case s.exact:
		return unit{Name: count}
	case !s.closeup:
		return unit{Name: digits}
	case s.explosions() == 0 || s.game.Start().Factor() == 1: // so n keeps in step with M
		return s.changeUnit()
	}
	for _, point := range s.game.Points[s.from : s.to+1] {
		if round(point.LogStones-s.game.Points[s.from].LogStones) > 3 {
			return unit{Name: digits}
		}
	}
	return unit{Name: times}
}

// logFall returns the logarithm of the percentage that M has lost in view. The subtraction is exact, as the loss may be tiny.
func (s series) logFall(move int) float64 {
	first := s.game.At(s.from).Measure()
	return 2 + number.Log10(new(big.Int).Sub(first, s.game.At(move).Measure())) - number.Log10(first)
}

// value returns a panel's height after a move.
func (s series) value(panel Panel, move int) float64 { return s.height(s.units[panel], panel, move) }

func (s series) height(u unit, panel Panel, move int) float64 {
	points := s.game.Points
	log := points[move].LogMeasure
	if panel == Stones {
		log = points[move].LogStones
	}
	if u.Zero && move == s.to {
		return u.Bottom
	}
	switch u.Name {
	case count:
		return math.Round(math.Pow(10, log))
	case logCount:
		return round(log)
	case share:
		return round(100 * math.Pow(10, log-points[0].LogMeasure))
	case logShare:
		return round(log - points[0].LogMeasure)
	case change:
		return round(-math.Pow(10, s.logFall(move)-float64(u.Exponent)))
	case times:
		return round(math.Pow(10, log-points[s.from].LogStones))
	}
	return round(max(0, 1+log))
}

// round keeps a number the same on every machine.
func round(x float64) float64 { return math.Round(x*1000) / 1000 }
