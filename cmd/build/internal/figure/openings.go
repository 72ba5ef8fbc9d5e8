package figure

import "html/template"

// An openings figure has the reader try each first move from a lost position. It plays ordinary Nim, whatever the game's factor.
type openings struct{ Board, Buttons, Answered template.HTML }

func drawOpenings(s *subject) drawing {
	start := s.Game.Start()
	data := positionData(start)
	o := openings{s.script("openings.arena", data), s.script("openings.buttons", data), s.script("openings.answered", data)}
	return drawing{data: o, position: &start}
}
