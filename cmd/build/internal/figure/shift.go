package figure

import "math/big"

// A shift figure shows a position's binary columns beside those of its double.
var shiftKind = kind{draw: drawShift, keys: []string{"after"}}

var shiftTemplate = parse(`<div class="pair">
<div class="scroll" tabindex="0"><p class="scale">Before</p>{{.Before}}</div>
<div class="scroll" tabindex="0"><p class="scale">After every pile <span class="explosion">doubles</span></p>{{.After}}</div>
</div>`)

func drawShift(s *spec) (drawing, error) {
	move, err := s.moment()
	if err != nil {
		return drawing{}, err
	}
	pos := s.game.At(move)
	var doubled []*big.Int
	for _, pile := range pos.Piles() {
		doubled = append(doubled, pile.Lsh(pile, 1))
	}
	width := largestPile(pos).BitLen() + 1
	var p pen
	return p.fill(drawing{}, shiftTemplate, object{
		"Before": p.draw("columns", scene(s.game, move), object{"width": width}),
		"After":  p.draw("columns", object{"piles": doubled, "factor": pos.Factor()}, object{"width": width, "slid": true}),
	})
}
