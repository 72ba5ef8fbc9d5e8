// Package plot draws the measure falling move by move. The options are built with go-echarts,
// drawn to SVG here by ECharts itself, and shipped beside the picture for the browser to make live.
package plot

import (
	_ "embed"
	"fmt"
	"html/template"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/js"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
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

// A Plotter draws each plot once. Its zero value is ready, and it is safe for concurrent use.
type Plotter struct {
	memo.Table[string, template.HTML]
}

type view struct {
	Label   string
	Panels  []title
	Height  int
	Scaled  bool
	Zooms   bool
	Still   template.HTML
	Options map[string]template.JS // by the kind of scale: "exact" or "scaled"
}

type title struct {
	Panel Panel
	Top   int
}

var frame = template.Must(template.New("").Parse(`<div class="plot{{if .Scaled}} is-scaled{{end}}{{if .Zooms}} zooms{{end}}" data-part="plot" role="group" aria-label="{{.Label}}" style="--height:{{.Height}}px">
{{- range .Panels}}<p class="title" style="top:{{.Top}}px">
{{- if eq .Panel "measure"}}The measure <i class="measure">M</i><span class="if-scaled">, as a share of its start</span>
{{- else}}The stones <i>n</i><span class="if-scaled">, in digits (a log scale)</span>{{end}}</p>{{end}}
{{.Still}}<div class="cursor" data-part="cursor" hidden></div><div class="live" data-part="live" aria-hidden="true"></div>
<p class="unseen" data-part="spoken" aria-live="polite"></p>
{{- range $scale, $option := .Options}}<script type="application/json" data-part="{{$scale}}">{{$option}}</script>{{end -}}
</div>
<p class="legend"><span><i class="diamond"></i> explosion</span>{{if .Zooms}}<span class="handling">drag the bar’s ends, or press + and −, to zoom</span>{{end}}<span>move number</span></p>`))

func newView(label string, panels []Panel) view {
	v := view{Label: label, Height: height(len(panels)), Options: map[string]template.JS{}}
	for i, panel := range panels {
		v.Panels = append(v.Panels, title{panel, top(i) - titleRoom})
	}
	return v
}

func (v view) html() (template.HTML, error) {
	var out strings.Builder
	err := frame.Execute(&out, v)
	return template.HTML(out.String()), err
}

var scales = map[bool]string{true: "exact", false: "scaled"}

// Draw returns a game's plot, and a note for its caption if the plot leaves anything out.
// Only a live one carries its options to the browser.
func (p *Plotter) Draw(game *sample.Game, panels []Panel, live bool) (plot template.HTML, note string, err error) {
	s := newSeries(game)
	option, err := options(s, panels)
	if err != nil {
		return "", "", err
	}
	v := newView(describe(game, panels), panels)
	v.Scaled = !s.exact
	if live {
		v.Zooms, v.Options[scales[s.exact]] = game.Len() > zoomAbove, template.JS(option)
	}
	v.Still, err = p.Get(string(option), func() (template.HTML, error) { return drawStill(string(option), len(panels)) })
	if err != nil {
		return "", "", err
	}
	plot, err = v.html()
	return plot, s.note(), err
}

// drawStill draws the panels at once, since after an edit an author waits for just one plot.
func drawStill(option string, panels int) (template.HTML, error) {
	var group errgroup.Group
	svgs := make([]string, panels)
	for i := range svgs {
		group.Go(func() (err error) {
			svgs[i], err = echarts.Call("draw", option, i, drawnWidth, height(panels))
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return "", err
	}
	return stretch(strings.Join(svgs, ""), height(panels))
}

// Blank returns a plot of the measure for the browser to fill, whatever game the reader plays.
var Blank = sync.OnceValues(func() (template.HTML, error) {
	panels := []Panel{Measure}
	v := newView("The measure, move by move, in the game that you are playing", panels)
	for exact, scale := range scales {
		option, err := options(series{exact: exact}, panels)
		if err != nil {
			return "", err
		}
		v.Options[scale] = template.JS(option)
	}
	return v.html()
})

func (s series) note() string {
	var notes []string
	if s.step > 1 {
		notes = append(notes, fmt.Sprintf("The curve is thinned to one move in %d, keeping its ends and the peak of the stones.", s.step))
	}
	if s.markEvery > 1 {
		notes = append(notes, fmt.Sprintf("One explosion in %d is marked.", s.markEvery))
	}
	return strings.Join(notes, " ")
}

// describe says what a plot shows, for a reader who cannot see it.
func describe(game *sample.Game, panels []Panel) string {
	start, end := game.Start(), game.Position()
	words := fmt.Sprintf("A plot of %s with %s.", number.Count(game.Len(), "move"), number.Count(game.Explosions, "explosion"))
	for _, panel := range panels {
		if panel == Measure {
			words += fmt.Sprintf(" The measure falls from %s to %s.", number.Text(start.Measure()), number.Text(end.Measure()))
		} else {
			words += fmt.Sprintf(" The stones start at %s, peak at %s after move %s, and end at %s.",
				number.Text(start.Stones()), number.Text(game.PeakStones), number.Int(game.PeakMove), number.Text(end.Stones()))
		}
	}
	return words
}
