package figure

import (
	"fmt"
	"math/bits"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
)

// A block is four piles in a row, or the few that are left over.
type block struct {
	Number  int
	Skipped int // blocks that are not shown before this one
	Rows    []blockRow
	Sum     blockRow
}

// A blockRow is a pile in binary, with its last two digits apart.
type blockRow struct {
	Size      int
	High, Low string
}

// drawBlocks cuts the piles 0, 1, …, N into fours, and shows the first and last cancelling.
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
	var blocks []block
	skipped := 0
	for first := 0; first <= last; first += 4 {
		if first > 4 && first+4 <= last {
			skipped++
			continue
		}
		b, sum := block{Number: first/4 + 1, Skipped: skipped}, 0
		for size := first; size <= min(first+3, last); size++ {
			b.Rows, sum = append(b.Rows, row(size)), sum^size
		}
		b.Sum = row(sum)
		blocks = append(blocks, b)
	}
	return drawing{data: blocks, wide: true}, nil
}
