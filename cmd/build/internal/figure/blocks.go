package figure

import (
	"html/template"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
)

// A blocks figure cuts the piles 0, 1, …, N into fours, or else lets the reader find those by adding one pile at a time.
type blocks struct {
	N       int
	Growing bool
	subject *subject
}

// Picture shows the blocks cancelling, and Verdict says who wins.
func (b blocks) Picture() (template.HTML, error) { return b.draw("blocks.draw") }
func (b blocks) Verdict() (template.HTML, error) { return b.draw("blocks.verdict") }

// Row and RowVerdict are the growing row as it starts, and WholeRow is its still picture.
func (b blocks) Row() (template.HTML, error)        { return b.subject.script("row.draw") }
func (b blocks) RowVerdict() (template.HTML, error) { return b.subject.script("row.verdict") }
func (b blocks) WholeRow() (template.HTML, error)   { return b.subject.script("row.draw", 12) }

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
	part, err := s.showOne("fours", "row")
	return drawing{data: blocks{sizes.Len(), part == "row", s}, position: &sizes}, err
}
