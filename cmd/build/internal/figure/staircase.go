package figure

import "html/template"

// A staircase has one column for each position of a game, as tall as its measure.
type staircase struct {
	Picture template.HTML
}

func drawStaircase(s *subject) (drawing, error) {
	record, _ := recordOf(s.Game) // it cannot fail
	if record == nil {
		return drawing{}, s.keys["game"].Errorf("the moves of %s are too heavy for a staircase; use a measure figure", s.Game.Name)
	}
	picture, err := s.script("Staircase.draw", record.Data)
	return drawing{data: staircase{picture}, wide: s.Game.Len() > 6}, err
}
