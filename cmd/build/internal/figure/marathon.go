package figure

import (
	"html/template"
	"math/big"
)

// A marathon has the reader play both sides, and try to make the game last.
type marathon struct {
	Board, Stairs template.HTML
	Piles         string
	Record        *big.Int
}

func drawMarathon(s *subject) drawing {
	shown := s.show("board", "staircase")
	start := s.Game.Start()
	m := marathon{Board: s.arena(), Piles: pilesText(start), Record: start.Longest()}
	if shown["staircase"] {
		m.Stairs = s.script("staircase.growing", positionData(start))
	}
	return drawing{data: m, wide: shown["staircase"], position: &start}
}
