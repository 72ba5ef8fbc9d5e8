package figure

import "cmp"

// A binary figure writes a position in binary columns. With its controls, the reader may edit it.
type binary struct {
	Scene          scene
	Piles          string
	Controls, Wins bool
}

func drawBinary(s *subject) (drawing, error) {
	move, moveErr := s.moment()
	shown, showErr := s.show("columns", "advice", "controls")
	if err := cmp.Or(moveErr, showErr); err != nil {
		return drawing{}, err
	}
	pos := s.Game.At(move)
	b := binary{Scene: s.scene(move), Controls: shown["controls"]}
	b.Scene.Advise = shown["advice"] || b.Controls
	if b.Controls {
		b.Scene.Width = roomToDouble(pos)
		b.Piles = pilesText(pos)
		b.Wins = pos.NimSumDecides() && pos.NimSum().Sign() != 0
	}
	return drawing{data: b, still: !b.Controls, position: &pos}, nil
}
