package figure

// drawBoard shows the stones after each of a few moves.
func drawBoard(s *subject) drawing {
	return strip{Frames: s.scene(0).frames(s.moments(mostFrames)), Board: true}.drawing()
}
