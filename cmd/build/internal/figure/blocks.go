package figure

import (
	"html/template"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
)

// A blocks figure cuts the piles 0, 1, …, N into fours.
type blocks struct {
	N       int
	subject *subject
}

// Picture shows the blocks cancelling, and Verdict says who wins.
func (b blocks) Picture() (template.HTML, error) { return b.draw("blocks.draw") }
func (b blocks) Verdict() (template.HTML, error) { return b.draw("blocks.verdict") }

// Pattern gives the winners for the first few values of N.
func (b blocks) Pattern() (template.HTML, error) { return b.draw("blocks.pattern") }

func (b blocks) draw(function string) (template.HTML, error) {
	return b.subject.script(function, object{"n": b.N, "factor": b.subject.Game.Start().Factor()})
}

func fitsBlocks(s *subject) error {
	start := s.Game.Start()
	if sizes := sample.Sizes(start); !sample.Consecutive(sizes) || sizes.Pile(0).BitLen() > 1 {
		return s.gameKey().Errorf("blocks of four need piles 1, 2, …, N, and these are %s; use a binary figure", sample.PileList(start).Text)
	}
	return nil
}

func drawBlocks(s *subject) (drawing, error) {
	sizes := sample.Sizes(s.Game.Start())
	return drawing{data: blocks{sizes.Len(), s}, position: &sizes}, nil
}
