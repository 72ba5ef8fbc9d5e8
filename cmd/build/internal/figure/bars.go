package figure

// drawBars shows each pile at its weight, cut into stones, after each of a few moves.
// With "cut: finest" the cells are instead the lightest stones that the game can reach.
func drawBars(s *subject) drawing {
	moves := s.moments(mostFrames)
	start := s.scene(0)
	start.Finest = s.choice("cut", "cut", "stones", "finest") == "finest"
	return strip{Frames: start.frames(moves), Bars: true}.drawing()
}
