package figure

// drawBoard shows the stones after each of a few moves.
func drawBoard(s *subject) (drawing, error) {
	moves, err := s.moments(mostFrames)
	return strip{pen: s.pen, Frames: s.scene(0).frames(moves), Board: true}.drawing(), err
}
