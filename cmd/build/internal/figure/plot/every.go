package plot

import (
	"encoding/json"
	"fmt"
	"html/template"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/engine"
)

// scaledFrom is the least measure that is too long for the axis, and so is shown as a share of the start.
const scaledFrom = 1_000_000

// Limits on drawing every game, and what is drawn past them.
const (
	mostPositions = 600
	mostSegments  = 5000
	mostLevels    = 1000 // So many heights are told apart.

	sampledGames  = 24
	sampledPoints = 130  // Each sampled game's line has so many points.
	sampledMoves  = 2500 // No game is followed further.
	countBudget   = 300_000
)

// The grid, in pixels. static/css/figures/every-game.css has the same.
const (
	everyTop    = 10
	everyHeight = 330
)

var bandWidths = [...]float32{0.5, 0.6, 0.75, 0.9, 1.2, 1.6}

// An Every is the picture of all the games from a position, as templates/figures/every-game.html sees it.
type Every struct {
	Start    engine.Position
	Games    *big.Int // It is nil if they are too many to count.
	Segments int
	Sampled  int // So many random games stand for all. It is 0 if all are drawn.
	Still    template.HTML

	Moves, Step int  // The picture covers so many moves, and plots one in Step.
	Cut         bool // The longest game runs off the picture.
	Scaled      bool // M is in percent of its start.

	// These say where the labels go, in percent of the grid.
	ShortestEnd  float64
	LongestClear int

	levels int // This is the height of the start.
}

// DrawEvery draws all the games from a game's start, or a sample of them.
var DrawEvery = memo.Func(func(game *sample.Game) (*Every, error) {
	e := newEvery(game.Start())
	if e.Start.Over() {
		return e, nil
	}
	var bands [len(bandWidths)][]line
	if used := segments(e.Start); used != nil && !e.Cut {
		e.Segments = len(used)
		bands = banded(used)
	} else {
		e.Sampled = sampledGames
		for seed := range uint64(sampledGames) {
			bands[len(bands)-2] = append(bands[len(bands)-2], e.follow(engine.Random(seed)))
		}
	}
	shortest, longest := e.follow(engine.Largest), e.follow(engine.Slowest)
	e.ShortestEnd = float64(min(10_000, 10_000*e.Start.NonEmpty()/e.Moves)) / 100
	e.LongestClear = 100 * longest[len(longest)*2/3-1].level / e.levels
	option, err := e.options(bands[:], shortest, longest)
	if err != nil {
		return nil, err
	}
	drawn, err := drawStill(still{string(option), 1, everyTop + everyHeight + axisRoom})
	e.Still = template.HTML(seriesPath.ReplaceAllStringFunc(string(drawn), e.shorten))
	return e, err
})

func newEvery(start engine.Position) *Every {
	e := &Every{Start: start, Games: sample.CountGames(start, countBudget), levels: mostLevels}
	e.Moves = min(max(sampledPoints, 2*start.NonEmpty()), sampledMoves)
	if longest := start.Longest(); longest.Cmp(big.NewInt(int64(e.Moves))) > 0 {
		e.Cut = true
	} else {
		e.Moves = int(longest.Int64())
	}
	e.Step = (e.Moves + sampledPoints - 1) / sampledPoints
	e.Scaled = start.Measure().Cmp(big.NewInt(scaledFrom)) >= 0
	if levels := new(big.Int).Quo(start.Measure(), big.NewInt(int64(start.Factor()))); levels.Cmp(big.NewInt(mostLevels)) < 0 {
		e.levels = int(levels.Int64())
	}
	return e
}

// options returns the ECharts options: a series for each band, and one each for the shortest and longest games.
func (e *Every) options(bands [][]line, shortest, longest line) ([]byte, error) {
	top := 100.0
	if !e.Scaled {
		top = float64(e.Start.Measure().Int64())
	}
	data := func(lines ...line) (points []opts.LineData) {
		for _, line := range lines {
			for _, at := range line {
				points = append(points, opts.LineData{Value: []float64{float64(at.move), top * float64(at.level) / float64(e.levels)}})
			}
			points = append(points, opts.LineData{Value: []string{"-", "-"}}) // This lifts the pen.
		}
		return points
	}
	chart := charts.NewLine()
	add := func(colour string, width float32, lines ...line) {
		chart.AddSeries(colour, data(lines...),
			charts.WithLineChartOpts(opts.LineChart{ShowSymbol: opts.Bool(false)}),
			charts.WithLineStyleOpts(opts.LineStyle{Color: colour, Width: width}))
	}
	for band, lines := range bands {
		if lines != nil {
			add(fmt.Sprintf("var(--band-%d)", band), bandWidths[band], lines...)
		}
	}
	add("var(--ink)", 2.25, shortest, longest)

	across := moveAxis(0, e.Moves, true)
	up := heightAxis(0)
	up.Min, up.MinInterval = 0, 1
	if e.Scaled {
		up.MinInterval = 25
		up.MaxInterval = 25
		up.AxisLabel.Formatter = "{value}%"
	}
	up.Max = top
	up.AxisLabel.Color = colours[Measure]
	up.AxisLabel.ShowMaxLabel = opts.Bool(true)
	up.SplitLine.Show = opts.Bool(false)
	return json.Marshal(map[string]any{
		"series": chart.MultiSeries,
		"xAxis":  []opts.XAxis{across},
		"yAxis":  []ticklessAxis{{YAxis: up, AxisTick: opts.AxisTick{Show: opts.Bool(false)}}},
		"grid":   []grid{newGrid(everyTop, everyHeight)},
	})
}

var (
	seriesPath = regexp.MustCompile(`<path d="([^"]*)"([^>]* stroke="var\(--(?:band|ink))`)
	pathPoint  = regexp.MustCompile(`([ML])([\d.]+) ([\d.]+)`)
)

// shorten rewrites a path in whole moves and whole levels, which take a third of the room that pixels do.
func (e *Every) shorten(path string) string {
	parts := seriesPath.FindStringSubmatch(path)
	wide := gridWidth / float64(e.Moves)
	high := everyHeight / float64(e.levels)
	var steps strings.Builder
	var at spot
	for _, point := range pathPoint.FindAllStringSubmatch(parts[1], -1) {
		x, _ := strconv.ParseFloat(point[2], 64)
		y, _ := strconv.ParseFloat(point[3], 64)
		next := spot{int(math.Round((x - marginLeft) / wide)), int(math.Round((y - everyTop) / high))}
		lead := " " // After its first pair of numbers, "m" draws lines.
		if point[1] == "M" {
			lead = "m"
		}
		fmt.Fprintf(&steps, "%s%d %d", lead, next.move-at.move, next.level-at.level)
		at = next
	}
	return fmt.Sprintf(`<path transform="matrix(%.5f 0 0 %.5f %d %d)" d="%s"%s`,
		wide, high, marginLeft, everyTop, strings.ReplaceAll(steps.String(), " -", "-"), parts[2])
}
