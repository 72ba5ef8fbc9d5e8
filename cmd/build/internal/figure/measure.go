package figure

import "github.com/explosive-nim/explosive-nim/cmd/build/internal/plot"

// A measure figure plots M and n move by move.
var measureKind = kind{
	draw:    drawMeasure,
	keys:    []string{"show"},
	scripts: []string{"rules", "words", "figures", "series", "plot", "measure"},
}

var measureTemplate = parse(`{{.Plot}}` + dataScript)

func drawMeasure(s *spec) (drawing, error) {
	shown, err := s.show("measure", "stones")
	if err != nil {
		return drawing{}, err
	}
	d, err := drawPlot(s, shown)
	if err != nil {
		return d, err
	}
	return d.fill(measureTemplate, object{"Plot": d.body, "Data": movesData(s.game)})
}

// drawPlot draws whichever of the plot's panels are among the parts shown.
func drawPlot(s *spec, shown map[string]bool) (drawing, error) {
	var panels []plot.Panel
	for _, panel := range []plot.Panel{plot.Measure, plot.Stones} {
		if shown[string(panel)] {
			panels = append(panels, panel)
		}
	}
	if panels == nil {
		return drawing{}, nil
	}
	body, note, err := s.page.Studio.Plotter.Draw(s.game, panels)
	return drawing{body: body, note: note, plots: true, wide: len(panels) > 1}, err
}
