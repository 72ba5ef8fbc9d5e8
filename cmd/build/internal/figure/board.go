package figure

// drawBoard shows the stones after each of a few moves.
func drawBoard(s *subject) (drawing, error) {
	moves, err := s.moments(mostFrames)
	return strip{Frames: s.frames(moves, sceneOptions{}), Board: true}.drawing(), err
}
