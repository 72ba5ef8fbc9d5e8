package plot

import (
	"math/big"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// Colours are CSS variables, so that a plot follows the colour scheme without being redrawn.
var colours = map[Panel]string{Measure: "var(--measure)", Stones: "var(--stone)"}

// movers are the players, by the parity of a move's number.
var movers = [2]string{"beta", "alpha"}

// points returns what each series holds, by its name. Series.points does the same in the browser.
// A point is a move and a height, which is nil for a gap in a line. That of a label is a Drop in static/js/drops.js.
func (s series) points() map[string][][]any {
	all := map[string][][]any{}
	add := func(name string, point ...any) { all[name] = append(all[name], point) }
	for _, move := range s.marks {
		add("measure explosions", move, s.value(Measure, move))
		add("stones explosions", move, s.value(Stones, move))
	}
	for _, move := range s.moves {
		add("stones", move, s.value(Stones, move))
		before, after := s.value(Measure, max(move-1, s.from)), s.value(Measure, move)
		name := movers[move%2] + " drops"
		offScale := s.units[Measure].Zero && move == s.to
		if offScale {
			name = "last drop"
			add("measure", move, before)
		} else {
			add("measure", move, after)
		}
		if offScale || s.short() && move > s.from {
			all[name] = append(all[name], []any{move, before}, []any{move, after}, []any{move, nil})
		}
		if s.short() && s.exact && move > s.from {
			drop := new(big.Int).Sub(s.game.At(move-1).Measure(), s.game.At(move).Measure())
			add(movers[move%2]+" labels", move, before, "−"+number.Text(drop), after)
		}
	}
	return all
}

// addLayers adds a panel's series to a chart: its line first, and its marks last.
func addLayers(chart *charts.Line, points map[string][][]any, grid int, panel Panel) {
	line := func(name string, shape opts.LineChart, style opts.LineStyle) {
		var data []opts.LineData
		for _, point := range points[name] {
			data = append(data, opts.LineData{Value: point})
		}
		shape.XAxisIndex, shape.YAxisIndex, shape.Symbol, shape.SymbolSize = grid, grid, "circle", 5
		shape.ShowSymbol = opts.Bool(panel == Stones && len(data) <= tuning.MostDots)
		chart.AddSeries(name, data, charts.WithLineChartOpts(shape),
			charts.WithLineStyleOpts(style), charts.WithItemStyleOpts(opts.ItemStyle{Color: style.Color}))
	}
	scatter := func(name, colour string, size int, more ...charts.SeriesOpts) {
		var data []opts.ScatterData
		for _, point := range points[name] {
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
	marks, size := string(panel)+" explosions", tuning.LargeMark
	if len(points[marks]) > tuning.MostLargeMarks {
		size = tuning.SmallMark
	}
	scatter(marks, "var(--explosion)", size)
}
