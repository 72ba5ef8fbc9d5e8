package figure

import "github.com/explosive-nim/explosive-nim/cmd/build/internal/figure/plot"

// A replay lets the reader step through a game, with several pictures of it following.
type replay struct {
	Scene                scene
	Moves                int
	Board, Bars, Columns bool
	Halves               bool // The board has a twin, on which the stones are cut.
	Live                 bool

	// If the reader cannot step through the game, the plot shows all of it. With no plot, a strip of frames does.
	Plot  *plot.Plot
	Strip *strip
}

func drawReplay(s *subject) drawing {
	shown := s.show("board", "bars", "binary", "measure", "stones", "halves")
	shown["halves"] = shown["halves"] && !s.keys["show"].Empty() // The twin board is there only if asked for.
	move := s.moment()
	// Two boards look alike until a stone has been cut.
	if cuts := explosions(s.Game); shown["halves"] && !s.keys["after"].Given() && len(cuts) > 0 {
		move = cuts[0]
	}
	r := replay{
		Scene: s.scene(move), Moves: s.Game.Len(), Live: s.replayable(),
		Halves: shown["halves"], Board: shown["board"] && !shown["halves"], Bars: shown["bars"], Columns: shown["binary"],
	}
	r.Scene.Width = roomToDouble(s.Game.Start())
	if r.Plot = s.plot(shown); r.Plot == nil {
		frames := r.Scene.frames(spread(r.Moves))
		r.Strip = &strip{Frames: frames, Halves: r.Halves, Board: r.Board, Bars: r.Bars, Columns: r.Columns, Stacked: true}
	}
	return drawing{data: r, wide: !r.Halves, plots: r.Plot != nil}
}

// spread picks the start and every move of a short game, or moves evenly spaced through a long one.
func spread(length int) []int {
	gaps := min(length, mostFrames-1)
	moves := []int{0}
	for i := 1; i <= gaps; i++ {
		moves = append(moves, i*length/gaps)
	}
	return moves
}
