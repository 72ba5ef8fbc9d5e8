package figure

import (
	"cmp"
	"html/template"
)

// An openings figure has the reader try each first move from a lost position. It plays ordinary Nim, whatever the game's factor.
type openings struct{ Board, Buttons, Answered template.HTML }

func drawOpenings(s *subject) (drawing, error) {
	start := s.Game.Start()
	board, boardErr := s.script("openings.arena", positionData(start))
	buttons, buttonsErr := s.script("openings.buttons", positionData(start))
	answered, answeredErr := s.script("openings.answered", positionData(start))
	return drawing{data: openings{board, buttons, answered}, position: &start}, cmp.Or(boardErr, buttonsErr, answeredErr)
}
