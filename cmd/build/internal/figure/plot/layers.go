package plot

import (
	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"
)

// Colours are CSS variables, so that a plot follows the colour scheme without being redrawn.
var colours = map[Panel]string{Measure: "var(--measure)", Stones: "var(--stone)"}

// movers are the players, as the names of series and of colours spell them.
var movers = [2]string{"beta", "alpha"}

// addLayers adds a panel's series to a chart: its line first, and its marks last.
func addLayers(chart *charts.Line, plotted series, grid int, panel Panel) {
	line := func(name string, shape opts.LineChart, style opts.LineStyle) {
		var data []opts.LineData
		for _, point := range plotted.Points[name] {
			data = append(data, opts.LineData{Value: point})
		}
		shape.XAxisIndex, shape.YAxisIndex, shape.Symbol, shape.SymbolSize = grid, grid, "circle", 5
		shape.ShowSymbol = opts.Bool(panel == Stones && plotted.Dots)
		chart.AddSeries(name, data, charts.WithLineChartOpts(shape),
			charts.WithLineStyleOpts(style), charts.WithItemStyleOpts(opts.ItemStyle{Color: style.Color}))
	}
	scatter := func(name, colour string, size int, more ...charts.SeriesOpts) {
		var data []opts.ScatterData
		for _, point := range plotted.Points[name] {
			data = append(data, opts.ScatterData{Value: point})
		}
		chart.Overlap(charts.NewScatter().AddSeries(name, data, append(more,
			charts.WithScatterChartOpts(opts.ScatterChart{XAxisIndex: grid, YAxisIndex: grid, Symbol: "diamond", SymbolSize: size}),
			charts.WithItemStyleOpts(opts.ItemStyle{Color: colour, Opacity: opts.Float(1)}),
		)...))
	}

	style := opts.LineStyle{Color: colours[panel], Width: 2}
	if panel == Stones {
		line("stones", opts.LineChart{}, style)
	} else {
		line("measure", opts.LineChart{Step: "end"}, style)
		line("last drop", opts.LineChart{}, opts.LineStyle{Color: colours[panel], Width: 2, Type: "dotted"})
		for _, mover := range movers {
			colour := "var(--" + mover + ")"
			line(mover+" drops", opts.LineChart{}, opts.LineStyle{Color: colour, Width: 3.5})
			scatter(mover+" labels", colour, 0, charts.WithLabelOpts(opts.Label{
				Show: opts.Bool(true), Position: "top", Formatter: "{@[2]}",
				Color: colour, FontSize: 13, FontWeight: "600", FontFamily: label().FontFamily,
			}))
		}
	}
	scatter(string(panel)+" explosions", "var(--explosion)", plotted.MarkSize)
}
