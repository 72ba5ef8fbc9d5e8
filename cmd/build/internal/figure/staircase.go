package figure

import "html/template"

// A staircase has one column for each position of a game, as tall as its measure.
type staircase struct {
	*pen
	Picture template.HTML
}

func fitsStaircase(s *subject) error {
	if !s.replayable() {
		return s.gameKey().Errorf("the moves of %s are too heavy for a staircase; use a measure figure", s.Game.Name)
	}
	return nil
}

func drawStaircase(s *subject) drawing {
	picture := s.script("staircase.draw", recordOf(s.Game).Data)
	return drawing{data: staircase{s.pen, picture}, wide: s.Game.Len() > 6}
}
