package figure

import (
	"html/template"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure/plot"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/engine"
)

// A play figure is a game against a perfect opponent.
type play struct {
	Scene             scene
	Start             engine.Position
	Piles             string
	Board             template.HTML
	AfterWin          template.HTML // This is the author's link, for a reader who has won. It may be "".
	Offers            []offer
	Plot              *plot.Plot
	Columns, PlotOpen bool
}

// Bare reports whether there is just the board, for a reader who has met neither binary nor M.
func (p play) Bare() bool { return !p.Columns && !p.PlotOpen }

// An offer is a button that sets up another game's piles.
type offer struct {
	Piles string
	Label template.HTML
}

func readPlay(s *Spec) ([]*fault.Source, error) {
	if !s.keys["after_win"].Given() {
		return nil, nil
	}
	var err error
	s.phrases, err = readPassages(s.root, s.keys, "after_win")
	return s.phrases, err
}

func drawPlay(s *subject) drawing {
	shown := s.show("board", "binary", "measure")
	start := s.Game.Start()
	p := play{Scene: s.scene(0), Start: start, Piles: pilesText(start), Columns: shown["binary"], PlotOpen: shown["measure"]}
	p.Board = s.arena()
	if len(s.Rendered) > 0 {
		p.AfterWin = s.Rendered[0]
	}
	for _, game := range s.Offered {
		p.Offers = append(p.Offers, offer{pilesText(game.Start()), sample.PileList(game.Start()).HTML})
	}
	if !p.Bare() {
		var err error
		p.Plot, err = plot.Blank(start.Factor() > 1)
		s.fail(err)
	}
	return drawing{data: p, wide: p.Columns, plots: p.Plot != nil, position: &start}
}
