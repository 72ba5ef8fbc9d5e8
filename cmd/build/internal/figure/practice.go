package figure

import "html/template"

// A practice figure deals fresh positions to solve on the board. Its game gives the first, and the factor.
type practice struct {
	Board template.HTML
	Scene scene
}

func drawPractice(s *subject) drawing {
	return drawing{data: practice{s.arena(), s.scene(0)}, position: new(s.Game.Start())}
}

// checkAnswerable refuses a position whose answer the browser could not mark at once.
func (s *subject) checkAnswerable() error {
	if start := s.Game.Start(); !start.NimSumDecides() {
		return s.gameKey().Errorf("with factor %d the nim-sum does not decide these piles, so a reader could not work out the move; "+
			"use at most three piles", start.Factor())
	}
	return nil
}
