package figure

import (
	"errors"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure/plot"
)

// drawMeasure plots M and n move by move.
func drawMeasure(s *subject) (drawing, error) {
	shown, err := s.show("measure", "stones")
	if err != nil {
		return drawing{}, err
	}
	p, err := s.plot(shown)
	if err != nil {
		return drawing{}, err
	} else if p == nil {
		return drawing{}, s.keys["show"].Errorf("show lists no part, so there is nothing to plot; write measure, stones or both, or remove this line")
	}
	return drawing{data: p, plots: true, wide: shown["measure"] && shown["stones"] && !p.Closeup}, nil
}

// plot draws whichever of the plot's panels are among the parts shown. If none is, it returns nil.
func (s *subject) plot(shown map[string]bool) (*plot.Plot, error) {
	scale, scaleErr := s.scale()
	closeup, closeupErr := s.keys["closeup"].Int(2, plot.MostCloseup, 0)
	if err := errors.Join(scaleErr, closeupErr); err != nil {
		return nil, err
	}
	return plot.Draw(plot.Request{
		Game: s.Game, Measure: shown["measure"], Stones: shown["stones"], Live: s.replayable(), Scale: scale, Closeup: closeup,
	})
}

// scale reads the key of that name.
func (s *subject) scale() (plot.Scale, error) {
	if !s.keys["scale"].Given() {
		return "", nil
	}
	name, err := s.keys["scale"].Choice("scale", []string{string(plot.Share), string(plot.Log)})
	return plot.Scale(name), err
}
