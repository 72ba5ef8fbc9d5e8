// Package plot draws the measure falling move by move. The options are built with go-echarts,
// drawn to SVG here by ECharts itself, and shipped beside the picture for the browser to make live.
package plot

import (
	_ "embed"
	"html/template"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/js"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/parallel"
	"github.com/explosive-nim/explosive-nim/engine"
)

// Library is ECharts, as a path under static.
const Library = "third_party/echarts/echarts.min.js"

//go:embed draw.js
var glue string

var echarts = js.New(glue, "static/"+Library)

// A Panel is a quantity to plot. A plot has one or both, on the same axis of moves.
type Panel string

// The panels.
const (
	Measure Panel = "measure"
	Stones  Panel = "stones"
)

// A Scale is how M is spaced on its axis. The zero value leaves the choice to the game.
type Scale string

// The scales.
const (
	Share Scale = "share"
	Log   Scale = "log"
)

// A Plot is what templates/figures/plot.html sees.
type Plot struct {
	Game     *sample.Game // Game is nil for a blank plot, which the browser fills.
	Panels   []Title
	Height   int
	Explodes bool // The factor is not 1.
	Zooms    bool
	Still    template.HTML
	Options  map[string]template.JS // Each is under the name of the part that holds it.

	Measures bool // M has a panel.
	Log      bool // M starts on a log scale.
	Switches bool // The reader may change the scale.
	OffScale bool // The last drop is to 0 on a log scale.
	Movers   bool // Drops are in their movers' colours.
	Sampled  bool // Only some of the explosions are marked.

	// The plot runs from First, the position after the move From, to Last, the position after the move To.
	From, To    int
	First, Last engine.Position
	Explosions  int
	Closeup     bool // That is less than the whole game.
}

// FirstMove returns the number of the first move that is drawn.
func (p *Plot) FirstMove() int { return p.From + 1 }

// A Title is a panel and the height at which its name stands.
type Title struct {
	Panel Panel
	Top   int
	Unit  string

	gridHeight int
}

func newPlot(plotted series, panels []Panel, heights []int, explodes bool) *Plot {
	p := &Plot{Explodes: explodes, Measures: panels[0] == Measure}
	top := 0
	for i, panel := range panels {
		p.Panels = append(p.Panels, Title{panel, top, plotted.Units[panel].Name, heights[i]})
		p.Height = top + titleRoom + heights[i] + axisRoom
		top += titleRoom + heights[i] + panelGap
	}
	return p
}

// MostCloseup is the most moves in a close-up, which neither thins nor zooms.
const MostCloseup = zoomAbove

// A Request asks for a game's plot. Only a live one carries its options to the browser.
type Request struct {
	Game                  *sample.Game
	Measure, Stones, Live bool
	Scale                 Scale
	Low                   bool // A low plot leaves room on a phone for other pictures.
	Closeup               int  // A close-up has only so many moves, from the middle of the game.
}

// Draw returns a plot, or nil if no panel is asked for.
var Draw = memo.Func(func(r Request) (*Plot, error) {
	var panels []Panel
	if r.Measure {
		panels = append(panels, Measure)
	}
	if r.Stones {
		panels = append(panels, Stones)
	}
	if panels == nil {
		return nil, nil
	}
	s := stretch{game: r.Game, to: r.Game.Len(), scale: r.Scale}
	if 0 < r.Closeup && r.Closeup < r.Game.Len() {
		s.from = (r.Game.Len() - r.Closeup) / 2
		s.to = s.from + r.Closeup
	}
	plotted, err := seriesOf(s)
	if err != nil {
		return nil, err
	}

	heights := panelHeights
	if r.Low {
		heights = lowPanelHeights
	}
	p := newPlot(plotted, panels, heights, r.Game.Start().Factor() > 1)
	p.Game = r.Game
	p.From, p.To = s.from, s.to
	p.First, p.Last = r.Game.At(s.from), r.Game.At(s.to)
	p.Explosions = p.First.NonEmpty() - p.Last.NonEmpty()
	p.Closeup = s.to-s.from < r.Game.Len()
	p.Log = plotted.Log
	p.Sampled = plotted.Sampled
	p.OffScale = p.Measures && plotted.Units[Measure].Zero
	p.Movers = p.Measures && plotted.Coloured
	if r.Live {
		p.Zooms = s.to-s.from > zoomAbove
		p.Switches = p.Measures && !p.Closeup && (p.Log || !plotted.Exact || p.Zooms)
	}

	option, err := p.options(plotted)
	if err != nil {
		return nil, err
	}
	if r.Live {
		p.Options = map[string]template.JS{"options": template.JS(option)}
	}
	p.Still, err = drawStill(still{string(option), len(panels), p.Height})
	return p, err
})

type still struct {
	option string
	panels int
	height int
}

// drawStill draws the panels at once, since after an edit an author waits for just one plot.
var drawStill = memo.Func(func(s still) (template.HTML, error) {
	svgs, err := parallel.Each([]int{0, 1}[:s.panels], 2, func(panel int) (string, error) {
		return echarts.Call("draw", s.option, panel, drawnWidth, s.height)
	})
	if err != nil {
		return "", err
	}
	return makeElastic(strings.Join(svgs, ""), s.height)
})

// Blank returns a plot of the measure for the browser to fill, whatever game the reader plays.
func Blank(explodes bool) (*Plot, error) {
	p := newPlot(series{}, []Panel{Measure}, panelHeights, explodes)
	option, err := p.options(series{})
	p.Options = map[string]template.JS{"options": template.JS(option)}
	return p, err
}

// Prepare loads ECharts early, unless an earlier build had the same games.
func Prepare(games string) { echarts.Prepare(games) }
