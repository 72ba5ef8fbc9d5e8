package figure

import (
	"fmt"
	"math/bits"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
	"github.com/explosive-nim/explosive-nim/engine"
)

// A blocks figure cuts the piles 0, 1, …, N into fours, and shows the first and last cancelling.
var blocksKind = kind{draw: drawBlocks}

var blocksTemplate = parse(`<div class="blocks">{{range .}}
{{- if .Skipped}}<p class="skipped">⋯<br>{{int .Skipped}} more<br>⋯</p>{{end -}}
<table><caption>{{if eq (len .Rows) 4}}Block {{int .Number}}{{else}}Left over{{end}}</caption>
<tbody>{{range .Rows}}<tr><th scope="row">{{.Size}}</th><td>{{.High}}<b>{{.Low}}</b></td></tr>{{end}}</tbody>
<tfoot><tr><th scope="row">nim-sum</th><td>{{.Sum.High}}<b>{{.Sum.Low}}</b></td></tr></tfoot></table>{{end}}</div>`)

func drawBlocks(s *spec) (drawing, error) {
	start := s.game.Start()
	if !sample.Consecutive(start) || start.Pile(0).BitLen() > 1 {
		return drawing{}, s.keys["game"].Errorf("blocks of four need piles 1, 2, …, N, and these are %s; use a binary figure", sample.PileList(start).Text)
	}
	last := int(start.Pile(start.Len() - 1).Int64())
	type row struct {
		Size      int
		High, Low string
	}
	write := func(size int) row {
		digits := fmt.Sprintf("%0*b", max(bits.Len(uint(last)), 2), size)
		return row{size, digits[:len(digits)-2], digits[len(digits)-2:]}
	}
	type block struct {
		Number, Skipped int
		Rows            []row
		Sum             row
	}
	var blocks []block
	skipped := 0
	for first := 0; first <= last; first += 4 {
		if first > 4 && first+4 <= last {
			skipped++
			continue
		}
		b := block{Number: first/4 + 1, Skipped: skipped}
		var sizes []int
		for size := first; size <= min(first+3, last); size++ {
			sizes, b.Rows = append(sizes, size), append(b.Rows, write(size))
		}
		b.Sum = write(int(engine.Of(sizes...).NimSum().Int64()))
		blocks = append(blocks, b)
	}
	return drawing{wide: true}.fill(blocksTemplate, blocks)
}
