package figure

import "github.com/explosive-nim/explosive-nim/cmd/build/internal/check"

// A ledger counts what this build has verified. A part that is not shown is nil.
type ledger struct {
	Search *check.Report
	Moves  *moveCounts
}

type moveCounts struct{ Games, Moves, Explosions, Recounts int }

func drawChecks(s *subject) (drawing, error) {
	shown, err := s.show("search", "moves")
	var l ledger
	if shown["search"] {
		l.Search = &s.site.Search
	}
	if shown["moves"] {
		l.Moves = new(moveCounts)
		for _, game := range s.site.Games.Played() {
			l.Moves.Games++
			l.Moves.Moves += game.Len()
			l.Moves.Explosions += game.Explosions
			l.Moves.Recounts += game.Recounts
		}
	}
	return drawing{data: l}, err
}
