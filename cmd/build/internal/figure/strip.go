package figure

const mostFrames = 12

// A strip is some pictures of a game after each of a few moves, with the move told beneath them.
type strip struct {
	*pen
	Frames               []scene
	Board, Bars, Columns bool
	Halves               bool
	Stacked              bool // A frame may hold several pictures.
}

// frames returns scenes that are like this one, but after other moves.
func (s scene) frames(moves []int) (frames []scene) {
	for _, move := range moves {
		s.Move = move
		frames = append(frames, s)
	}
	return frames
}

func (st strip) drawing() drawing { return drawing{data: st, wide: len(st.Frames) > 2} }

// Narrow reports whether the frames are boards of so few piles that their words fit beside them on a phone.
func (st strip) Narrow() bool {
	return st.Board && !st.Stacked && len(st.Frames) > 1 && st.Frames[0].game.Start().Len() <= 3
}
