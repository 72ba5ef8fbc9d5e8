package figure

// A shift figure shows a position's binary columns beside those of its double.
type shift struct{ Before, After scene }

func drawShift(s *subject) (drawing, error) {
	move, err := s.moment()
	before := s.scene(move)
	before.Width = roomToDouble(s.Game.At(move))
	after := before
	after.Doubled = true
	return drawing{data: shift{before, after}}, err
}
