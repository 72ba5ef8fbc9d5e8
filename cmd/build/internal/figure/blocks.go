package figure

import (
	"html/template"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
)

// A blocks figure cuts the piles 0, 1, …, N into fours, or else lets the reader find those by adding one pile at a time.
type blocks struct {
	*pen
	N       int
	Growing bool
	piles   object
}

// Picture shows the blocks cancelling, and Verdict says who wins.
func (b blocks) Picture() template.HTML { return b.script("blocks.draw", b.piles) }
func (b blocks) Verdict() template.HTML { return b.script("blocks.verdict", b.piles) }

// Row and RowVerdict are the growing row as it starts, and WholeRow is its still picture.
func (b blocks) Row() template.HTML        { return b.script("row.draw") }
func (b blocks) RowVerdict() template.HTML { return b.script("row.verdict") }
func (b blocks) WholeRow() template.HTML   { return b.script("row.draw", 12) }

func fitsBlocks(s *subject) error {
	start := s.Game.Start()
	if sizes := sample.Sizes(start); !sample.Consecutive(sizes) || sizes.Pile(0).BitLen() > 1 {
		return s.gameKey().Errorf("blocks of four need piles 1, 2, …, N, and these are %s; use a binary figure", sample.PileList(start).Text)
	}
	return nil
}

func drawBlocks(s *subject) drawing {
	sizes := sample.Sizes(s.Game.Start())
	growing := s.showOne("fours", "row") == "row"
	piles := object{"n": sizes.Len(), "factor": sizes.Factor()}
	return drawing{data: blocks{s.pen, sizes.Len(), growing, piles}, position: &sizes}
}
