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
	start := s.Game.Start()
	board, boardErr := s.arena()
	stairs, stairsErr := s.script("staircase.growing", positionData(start))
	m := marathon{board, stairs, pilesText(start), start.Longest()}
	return drawing{data: m, wide: true, position: &start}, cmp.Or(boardErr, stairsErr)
}
