package figure

import "html/template"

// A staircase has one column for each position of a game, as tall as its measure.
type staircase struct{ picture }

// Picture is the whole staircase.
func (st staircase) Picture() template.HTML { return st.HTML }

func fitsStaircase(s *subject) error {
	if !s.replayable() {
		return s.gameKey().Errorf("the moves of %s are too heavy for a staircase; use a measure figure", s.Game.Name)
	}
	return nil
}

func drawStaircase(s *subject) (drawing, error) {
	record, _ := recordOf(s.Game) // It cannot fail.
	p, err := s.picture("staircase.draw", record.Data)
	return drawing{data: staircase{p}, wide: s.Game.Len() > 6}, err
}
