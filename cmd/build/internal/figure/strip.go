package figure

import "slices"

const mostFrames = 12

// A strip is some pictures of a game after each of a few moves, with the move told beneath them.
type strip struct {
	Frames               []scene
	Board, Bars, Columns bool
	Halves               bool
	Stacked              bool // A frame may hold several pictures.
}

func (st strip) drawing() drawing { return drawing{data: st, wide: len(st.Frames) > 2} }

// Narrow reports whether the frames are boards of so few piles that their words fit beside them on a phone.
func (st strip) Narrow() bool {
	return st.Board && !st.Stacked && len(st.Frames) > 1 && st.Frames[0].game.Start().Len() <= 3
}

// Shows reports whether any frame has a part. A template may ask before it has drawn them, so they are drawn here too.
func (st strip) Shows(part string) bool {
	draw := scene.Board
	if st.Bars {
		draw = scene.Bars
	}
	return slices.ContainsFunc(st.Frames, func(frame scene) bool {
		draw(frame)
		return frame.Shows(part)
	})
}
