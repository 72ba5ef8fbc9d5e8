package figure

const mostFrames = 12

// A strip is some pictures of a game after each of a few moves, with the move told beneath them.
type strip struct {
	Frames               []scene
	Board, Bars, Columns bool
	Halves               bool
	Stacked              bool // A frame may hold several pictures.
}

func (s *subject) frames(moves []int, m sceneOptions) (frames []scene) {
	for _, move := range moves {
		frame := s.scene(move)
		frame.sceneOptions = m
		frames = append(frames, frame)
	}
	return frames
}

func (st strip) drawing() drawing { return drawing{data: st, wide: len(st.Frames) > 2} }

// Narrow reports whether the frames are boards of so few piles that their words fit beside them on a phone.
func (st strip) Narrow() bool {
	return st.Board && !st.Stacked && len(st.Frames) > 1 && st.Frames[0].game.Start().Len() <= 3
}

// Shows reports whether any picture has a part, so that a caption explains only what is drawn.
func (st strip) Shows(part string) (bool, error) {
	function := "board"
	if st.Bars {
		function = "bars"
	}
	for _, frame := range st.Frames {
		if p, err := frame.picture(function); err != nil || p.Shows(part) {
			return err == nil, err
		}
	}
	return false, nil
}
