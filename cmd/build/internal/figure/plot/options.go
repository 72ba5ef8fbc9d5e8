package plot

import (
	"encoding/json"
	"strconv"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"
)

// The layout, in pixels. static/css/plot.css has the same margins.
const (
	marginLeft  = 60
	marginRight = 18
	titleRoom   = 36
	panelGap    = 16
	axisRoom    = 28
)

// Zooming, in moves.
const (
	zoomAbove = 60
	leastSpan = 10
)

// These are the heights of the first panel's grid, and of the second's.
var (
	panelHeights    = []int{170, 110}
	lowPanelHeights = []int{84, 84}
)

func label() *opts.AxisLabel {
	return &opts.AxisLabel{
		Color: "var(--muted)", FontSize: 13, FontFamily: "'Source Sans 3', sans-serif",
		ShowMinLabel: opts.Bool(true), HideOverlap: opts.Bool(true),
	}
}

// options returns the ECharts options for a plot, as JSON that is safe inside a script element.
func (p *Plot) options(plotted series) ([]byte, error) {
	chart := charts.NewLine()
	chart.SetGlobalOptions(charts.WithAnimation(false))
	chart.XAxisList, chart.YAxisList = nil, nil
	var grids []grid
	for i, title := range p.Panels {
		grids = append(grids, newGrid(title.Top+titleRoom, title.gridHeight))
		axis := moveAxis(i, max(p.To, 1), i == len(p.Panels)-1)
		axis.Min = p.From
		axis.AxisLine.OnZero = opts.Bool(false)
		chart.ExtendXAxis(axis)
		chart.ExtendYAxis(heightAxis(i))
		addLayers(chart, plotted, i, title.Panel)
	}
	chart.Validate()

	// These are parts that the bundle leaves out, and settings for which go-echarts has no field.
	option := chart.JSON()
	for _, unused := range []string{"title", "legend", "tooltip", "toolbox", "color"} {
		delete(option, unused)
	}
	layers := make([]layer, len(chart.MultiSeries))
	for i, series := range chart.MultiSeries {
		layers[i] = layer{SingleSeries: series, Z: 2 + i}
		layers[i].Emphasis.Disabled = true
	}
	axes := make([]unitAxis, len(chart.YAxisList))
	for i, axis := range chart.YAxisList {
		panel := p.Panels[i].Panel
		axes[i] = unitAxis{Panel: panel, Unit: plotted.Units[panel]}
		axes[i].YAxis = axis
		axes[i].AxisTick.Show = opts.Bool(false)
	}
	option["grid"], option["series"], option["yAxis"] = grids, layers, axes
	option["log"], option["closeup"] = p.Log, p.Closeup
	if p.Zooms {
		option["dataZoom"] = []any{slider(len(p.Panels))}
	}
	return json.Marshal(option)
}

func moveAxis(grid, moves int, labelled bool) opts.XAxis {
	line := &opts.LineStyle{Color: "var(--muted)"}
	axis := opts.XAxis{
		Type: "value", GridIndex: grid, Min: 0, Max: moves, MinInterval: 1, SplitNumber: 5, AxisLabel: label(),
		AxisLine: &opts.AxisLine{LineStyle: line}, AxisTick: &opts.AxisTick{LineStyle: line},
		SplitLine: &opts.SplitLine{Show: opts.Bool(false)},
	}
	axis.AxisLabel.Show, axis.AxisLabel.ShowMaxLabel = opts.Bool(labelled), opts.Bool(true)
	return axis
}

// heightAxis leaves its range and labels to static/js/ticks.js, since labels take a function.
func heightAxis(grid int) opts.YAxis {
	return opts.YAxis{
		Type: "value", GridIndex: grid, SplitNumber: 4 - grid, AxisLabel: label(),
		AxisLine:  &opts.AxisLine{Show: opts.Bool(false)},
		SplitLine: &opts.SplitLine{LineStyle: &opts.LineStyle{Color: "var(--rule)"}},
	}
}

// A layer is a series drawn over those before it. Emphasis is off, because ECharts would lighten
// the colour under the pointer, which it cannot do to a variable.
type layer struct {
	charts.SingleSeries
	Z        int `json:"z"`
	Emphasis struct {
		Disabled bool `json:"disabled"`
	} `json:"emphasis"`
}

type ticklessAxis struct {
	opts.YAxis
	AxisTick opts.AxisTick `json:"axisTick"`
}

type unitAxis struct {
	ticklessAxis
	Panel Panel `json:"panel"`
	Unit  unit  `json:"unit"`
}

type grid struct {
	opts.Grid
	OuterBoundsMode string `json:"outerBoundsMode"` // With "none", the margins stay as given.
}

func newGrid(top, height int) grid {
	return grid{OuterBoundsMode: "none", Grid: opts.Grid{
		Left: strconv.Itoa(marginLeft), Right: strconv.Itoa(marginRight),
		Top: strconv.Itoa(top), Height: strconv.Itoa(height),
	}}
}

// slider zooms all the panels together. go-echarts has no fields for most of its settings.
func slider(panels int) map[string]any {
	handles := map[string]string{"color": "var(--paper)", "borderColor": "var(--ink)"}
	return map[string]any{
		"type": "slider", "xAxisIndex": []int{0, 1}[:panels], "filterMode": "none", "minValueSpan": leastSpan,
		"left": marginLeft, "right": marginRight, "bottom": 8, "height": 24,
		"showDataShadow": false, "showDetail": false, "brushSelect": false,
		"borderColor": "var(--rule)", "fillerColor": "var(--rule)", "backgroundColor": "var(--paper)",
		"handleStyle": handles,
		"emphasis":    map[string]any{"handleStyle": handles}, // ECharts would use a blue of its own under the pointer.
	}
}
