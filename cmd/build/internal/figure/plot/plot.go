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

// A Plot is what templates/figures/plot.html sees.
type Plot struct {
	Game     *sample.Game // nil for a blank plot, which the browser fills
	Panels   []Title
	Height   int
	Explodes bool // the factor is not 1
	Zooms    bool
	Still    template.HTML
	Options  map[string]template.JS // by the name of the part that holds them

	Measures bool // M has a panel
	Log      bool // M starts on a log scale
	Switches bool // the reader may change that
	OffScale bool // the last drop is to 0 on a log scale
	Movers   bool // drops are in their movers' colours

	Closeup     bool
	From, To    int             // it runs from the position after one move to that after another
	First, Last engine.Position // those positions
	Explosions  int             // between them

	MarkEvery int // one explosion in so many is marked
}

// FirstMove returns the number of the first move that is drawn.
func (p *Plot) FirstMove() int { return p.From + 1 }

// A Title is a panel and the height at which its name stands.
type Title struct {
	Panel Panel
	Top   int
	Unit  string
}

func newPlot(s series, panels []Panel, explodes bool) *Plot {
	p := &Plot{Explodes: explodes, Height: height(len(panels)), Measures: panels[0] == Measure}
	for i, panel := range panels {
		p.Panels = append(p.Panels, Title{panel, top(i) - titleRoom, s.units[panel].Name})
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
	Fixed                 bool // it neither zooms nor switches its scale
	Closeup               int  // draw only so many moves, from the middle of the game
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
	s := newSeries(r)
	option, err := options(s, panels)
	if err != nil {
		return nil, err
	}
	p := newPlot(s, panels, r.Game.Start().Factor() > 1)
	p.Game, p.MarkEvery = r.Game, s.markEvery
	p.Log = s.log
	p.OffScale, p.Movers = p.Measures && s.units[Measure].Zero, p.Measures && s.short() && s.to > 0
	p.Closeup, p.From, p.To, p.Explosions = s.closeup, s.from, s.to, s.explosions()
	p.First, p.Last = r.Game.At(s.from), r.Game.At(s.to)
	if r.Live {
		p.Zooms, p.Switches = s.zooms(), p.Measures && !s.closeup && !r.Fixed && (s.log || !s.exact || s.zooms())
		p.Options = map[string]template.JS{"options": template.JS(option)}
	}
	p.Still, err = drawStill(still{string(option), len(panels)})
	return p, err
})

type still struct {
	option string
	panels int
}

// drawStill draws the panels at once, since after an edit an author waits for just one plot.
var drawStill = memo.Func(func(s still) (template.HTML, error) {
	svgs, err := parallel.Each([]int{0, 1}[:s.panels], 2, func(panel int) (string, error) {
		return echarts.Call("draw", s.option, panel, drawnWidth, height(s.panels))
	})
	if err != nil {
		return "", err
	}
	return stretch(strings.Join(svgs, ""), height(s.panels))
})

// Blank returns a plot of the measure for the browser to fill, whatever game the reader plays.
func Blank(explodes bool) (*Plot, error) {
	panels := []Panel{Measure}
	p := newPlot(series{}, panels, explodes)
	option, err := options(series{}, panels)
	p.Options = map[string]template.JS{"options": template.JS(option)}
	return p, err
}

// Prepare loads ECharts early, unless an earlier build had the same games.
func Prepare(games string) { echarts.Prepare(games) }
