package figure

import "github.com/explosive-nim/explosive-nim/cmd/build/internal/plot"

// A measure figure plots M and n move by move.
var measureKind = kind{
	draw:    drawMeasure,
	keys:    []string{"show"},
	scripts: []string{"rules", "words", "figures", "series", "plot", "measure"},
}

var measureTemplate = parse(`{{.Plot}}` + recordMark)

func drawMeasure(s *spec) (drawing, error) {
	shown, err := s.show("measure", "stones")
	if err != nil {
		return drawing{}, err
	}
	d, record, err := s.recorded()
	if err != nil {
		return d, err
	}
	if d, err = d.addPlot(s, shown); err != nil {
		return d, err
	}
	return d.fill(measureTemplate, object{"Plot": d.body, "Record": record})
}

// addPlot draws whichever of the plot's panels are among the parts shown.
func (d drawing) addPlot(s *spec, shown map[string]bool) (drawing, error) {
	var panels []plot.Panel
	for _, panel := range []plot.Panel{plot.Measure, plot.Stones} {
		if shown[string(panel)] {
			panels = append(panels, panel)
		}
	}
	if panels == nil {
		return d, nil
	}
	var err error
	d.body, d.note, err = s.page.Studio.Plotter.Draw(s.game, panels, !d.still)
	d.plots, d.wide = true, len(panels) > 1
	return d, err
}
