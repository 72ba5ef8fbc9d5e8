package figure

import (
	"fmt"
	"html/template"
	"math/bits"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
)

// A blocks figure cuts the piles 0, 1, …, N into fours. It is a list of the first and last blocks,
// because an author's copy of its template may range over them instead of asking for the pictures.
type blocks []block

// N is the size of the game's last pile.
func (b blocks) N() int {
	rows := b[len(b)-1].Rows
	return rows[len(rows)-1].Size
}

// Picture shows the blocks cancelling, and Verdict says who wins.
func (b blocks) Picture() (template.HTML, error) { return b.draw("Blocks.draw") }
func (b blocks) Verdict() (template.HTML, error) { return b.draw("Blocks.verdict") }

// Pattern gives the winners for the first few values of N.
func (b blocks) Pattern() (template.HTML, error) { return b.draw("Blocks.pattern") }

func (b blocks) draw(function string) (template.HTML, error) {
	s := b[0].subject
	return s.script(function, object{"n": b.N(), "factor": s.Game.Start().Factor()})
}

// A block is four piles in a row, or the few that are left over.
type block struct {
	Number  int
	Skipped int // blocks that are not shown before this one
	Rows    []blockRow
	Sum     blockRow
	subject *subject
}

// A blockRow is a pile in binary, with its last two digits apart.
type blockRow struct {
	Size      int
	High, Low string
}

func drawBlocks(s *subject) (drawing, error) {
	start := s.Game.Start()
	if !sample.Consecutive(start) || start.Pile(0).BitLen() > 1 {
		return drawing{}, s.keys["game"].Errorf("blocks of four need piles 1, 2, …, N, and these are %s; use a binary figure",
			sample.PileList(start).Text)
	}
	last := int(start.Pile(start.Len() - 1).Int64())
	row := func(size int) blockRow {
		digits := fmt.Sprintf("%0*b", max(bits.Len(uint(last)), 2), size)
		return blockRow{size, digits[:len(digits)-2], digits[len(digits)-2:]}
	}
	var shown blocks
	skipped := 0
	for first := 0; first <= last; first += 4 {
		if first > 4 && first+4 <= last {
			skipped++
			continue
		}
		b, sum := block{Number: first/4 + 1, Skipped: skipped, subject: s}, 0
		for size := first; size <= min(first+3, last); size++ {
			b.Rows, sum = append(b.Rows, row(size)), sum^size
		}
		b.Sum = row(sum)
		shown = append(shown, b)
	}
	return drawing{data: shown, position: &start}, nil
}
