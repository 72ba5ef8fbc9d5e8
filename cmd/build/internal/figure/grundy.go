package figure

import (
	"cmp"
	"strconv"

	"github.com/explosive-nim/explosive-nim/engine"
)

// A grundy figure sets the Grundy values of two piles beside their nim-sums.
var grundyKind = kind{draw: drawGrundy, keys: []string{"size"}, gameOptional: true}

var grundyTemplate = parse(`<div class="pair">{{range .}}<div class="scroll" tabindex="0">` + squareTemplate + `</div>{{end}}</div>`)

func drawGrundy(s *spec) (drawing, error) {
	nimSum := func(a, b int) int { return int(engine.Of(a, b).NimSum().Int64()) }
	entry := func(value, sum int) cell {
		c := cell{Text: strconv.Itoa(value)}
		if value == 0 {
			c.Class = "lost"
		} else if value != sum {
			c.Class = "changed"
		}
		return c
	}
	solver := s.solver()
	values, valuesErr := newSquare(s, "Grundy values, with explosions", func(a, b int) (cell, error) {
		value, err := solver.Grundy(a, b)
		return entry(value, nimSum(a, b)), err
	})
	sums, sumsErr := newSquare(s, "Nim-sums: the values in plain Nim", func(a, b int) (cell, error) {
		return entry(nimSum(a, b), nimSum(a, b)), nil
	})
	if err := cmp.Or(valuesErr, sumsErr); err != nil {
		return drawing{}, err
	}
	return drawing{wide: true, note: "An underlined value differs from the nim-sum."}.fill(grundyTemplate, []square{values, sums})
}
