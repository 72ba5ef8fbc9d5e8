package figure

import (
	"cmp"
	"html/template"
	"math/big"
)

// A marathon has the reader play both sides, and try to make the game last.
type marathon struct {
	Board, Stairs template.HTML
	Piles         string
	Record        *big.Int
}

func drawMarathon(s *subject) (drawing, error) {
	shown, showErr := s.show("board", "staircase")
	start := s.Game.Start()
	board, boardErr := s.arena()
	m := marathon{Board: board, Piles: pilesText(start), Record: start.Longest()}
	var stairsErr error
	if shown["staircase"] {
		m.Stairs, stairsErr = s.script("staircase.growing", positionData(start))
	}
	return drawing{data: m, wide: shown["staircase"], position: &start}, cmp.Or(showErr, boardErr, stairsErr)
}
