package figure

import (
	"html/template"
	"math"
	"math/big"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure/plot"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// A skyline shows a whole game by weight, as a film or as a few of its frames.
// The film is scrubbed by the plot of M, or without that by the whole game at a glance.
type skyline struct {
	Frames       []skylineFrame
	Moves, Piles int
	Glimpse      bool // There are only the frames, which stop long before the end.
	Live         bool
	Long         bool     // The count of stones grows too long for one line.
	Glance       []string // These outlines are nested. Each is of the piles that are heavier than one more level.
	Plot         *plot.Plot
}

// A skylineFrame is the game after a move. Templates call its methods for the pictures that they want.
type skylineFrame struct {
	Move   int
	Stones *big.Int

	s       *subject
	weights *weights
}

func drawSkyline(s *subject) drawing {
	shown := s.show("game", "measure", "glimpse")
	game := s.Game
	w := weigh(game)
	k := skyline{
		Moves: game.Len(), Piles: game.Start().Len(), Glimpse: shown["glimpse"] && !shown["game"] && !shown["measure"],
		Long: number.Digits(game.PeakStones) > 60,
	}
	frame := func(move int) skylineFrame { return skylineFrame{move, game.At(move).Stones(), s, w} }
	k.Live = s.replayable() && !k.Glimpse && k.Moves > 0
	percents := []int{0, 25, 50, 75}
	if k.Glimpse {
		percents = []int{0, 13, 29}
	}
	for _, percent := range percents {
		if move := (k.Moves*percent + 50) / 100; k.Frames == nil || move > k.Frames[len(k.Frames)-1].Move && move < k.Moves {
			k.Frames = append(k.Frames, frame(move))
		}
	}
	if shown["measure"] {
		var err error
		k.Plot, err = plot.Draw(plot.Request{Game: game, Measure: true, Scale: plot.Share, Low: true})
		s.fail(err)
	} else {
		k.Glance = w.glance
	}
	return drawing{data: k, wide: !k.Glimpse, still: !k.Live}
}

// Picture draws the frame in full, and Sketch in fewer columns, for a small one.
func (f skylineFrame) Picture() template.HTML {
	return f.s.script("skyline.draw", f.weights.start, f.weights.after(f.Move))
}

func (f skylineFrame) Sketch() template.HTML {
	return f.s.script("skyline.draw", f.weights.start, f.weights.after(f.Move), 126)
}

// Count gives the number of stones, and Summary also how much of M is left.
func (f skylineFrame) Count() template.HTML {
	return f.s.script("skyline.count", f.Stones.String())
}

func (f skylineFrame) Summary() template.HTML {
	game := f.s.Game
	return f.s.script("skyline.summary", game.At(f.Move).Measure().String(), game.Start().Measure().String(), f.Stones.String())
}

// StoneDigits returns the length of that number.
func (f skylineFrame) StoneDigits() int { return number.Digits(f.Stones) }

// weights are a game's piles as shares of the heaviest at the start. static/js/timeline.js does the same for the film.
type weights struct {
	start  []float64
	moves  []weighedMove
	glance []string
}

type weighedMove struct {
	pile int
	left float64
}

var weigh = memo.Sure(func(game *sample.Game) *weights {
	start := game.Start()
	logFactor := math.Log10(float64(start.Factor()))
	top := number.Log10(sample.LargestPile(start)) + float64(start.NonEmpty())*logFactor
	share := func(logSize float64, p int) float64 {
		if math.IsInf(logSize, -1) { // The pile is empty.
			return 0
		}
		// Rounding keeps it the same on every machine, and the least share keeps a pile from looking empty.
		return max(math.Round(1e4*math.Pow(10, logSize+float64(p)*logFactor-top)), 1) / 1e4
	}
	w := new(weights)
	for _, size := range start.Piles() {
		w.start = append(w.start, share(number.Log10(size), start.NonEmpty()))
	}
	for i, point := range game.Points[1:] {
		w.moves = append(w.moves, weighedMove{game.Move(i).Pile, share(point.LogLeft, point.NonEmpty)})
	}
	w.glance = w.contours()
	return w
})

func (w *weights) after(move int) []float64 {
	heights := slices.Clone(w.start)
	for _, m := range w.moves[:move] {
		heights[m.pile] = m.left
	}
	return heights
}
