package figure

import "github.com/explosive-nim/explosive-nim/cmd/build/internal/plot"

// drawMeasure plots M and n move by move.
func drawMeasure(s *subject) (drawing, error) {
	shown, err := s.show("measure", "stones")
	if err != nil {
		return drawing{}, err
	}
	p, err := s.plot(shown)
	return drawing{data: p, plots: true, wide: shown["measure"] && shown["stones"]}, err
}

// plot draws whichever of the plot's panels are among the parts shown. If none is, it returns nil.
func (s *subject) plot(shown map[string]bool) (*plot.Plot, error) {
	return plot.Draw(plot.Request{Game: s.Game, Measure: shown["measure"], Stones: shown["stones"], Live: s.replayable()})
}
