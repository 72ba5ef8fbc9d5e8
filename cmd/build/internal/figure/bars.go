package figure

// drawBars shows each pile at its weight, cut into stones, after each of a few moves.
// With "cut: finest" the cells are instead the lightest stones that the game can reach.
func drawBars(s *subject) (drawing, error) {
	moves, err := s.moments(mostFrames)
	cut := "stones"
	if err == nil && s.keys["cut"].Given() {
		cut, err = s.keys["cut"].Choice("cut", []string{"stones", "finest"})
	}
	start := s.scene(0)
	start.Finest = cut == "finest"
	return strip{pen: s.pen, Frames: start.frames(moves), Bars: true}.drawing(), err
}
