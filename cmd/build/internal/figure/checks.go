package figure

import "github.com/explosive-nim/explosive-nim/cmd/build/internal/game/check"

// Checks are what a build has verified, besides its games' moves.
type Checks struct {
	Search                       func() check.Report
	Claims, Equations, LeftAlone int
}

// A ledger counts what this build has verified. A part that is not shown is nil.
type ledger struct {
	Search *check.Report
	Moves  *moveCounts
	Words  *Checks
}

// moveCounts are of the moves replayed on plain piles, and of those past that check's budget.
type moveCounts struct{ Games, Moves, Explosions, Beyond int }

func drawChecks(s *subject) drawing {
	shown := s.show("search", "moves", "claims")
	var l ledger
	if shown["search"] {
		l.Search = new(s.site.Checks.Search())
	}
	if shown["claims"] {
		l.Words = &s.site.Checks
	}
	if shown["moves"] {
		l.Moves = new(moveCounts)
		for _, game := range s.site.Games.Played() {
			l.Moves.Games++
			l.Moves.Moves += game.Replayed.Moves
			l.Moves.Explosions += game.Replayed.Explosions
			l.Moves.Beyond += game.Len() - game.Replayed.Moves
		}
	}
	return drawing{data: l}
}
