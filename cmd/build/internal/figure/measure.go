package figure

import "github.com/explosive-nim/explosive-nim/cmd/build/internal/figure/plot"

// drawMeasure plots M and n move by move.
func drawMeasure(s *subject) drawing {
	shown := s.show("measure", "stones")
	p := s.plot(shown)
	if s.failure != nil {
		return drawing{}
	} else if p == nil {
		s.fail(s.keys["show"].Errorf("show lists no part, so there is nothing to plot; write measure, stones or both, or remove this line"))
		return drawing{}
	}
	return drawing{data: p, plots: true, wide: shown["measure"] && shown["stones"] && !p.Closeup}
}

// plot draws whichever of the plot's panels are among the parts shown. If none is, it returns nil.
func (s *subject) plot(shown map[string]bool) *plot.Plot {
	p, err := plot.Draw(plot.Request{
		Game: s.Game, Measure: shown["measure"], Stones: shown["stones"], Live: s.replayable(),
		Scale:   plot.Scale(s.choice("scale", "scale", string(plot.Share), string(plot.Log))),
		Closeup: s.number("closeup", 2, plot.MostCloseup, 0),
	})
	s.fail(err)
	return p
}
