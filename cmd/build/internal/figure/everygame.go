package figure

import (
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure/plot"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
)

// An everyGame plots the measure in all the games from a start.
type everyGame struct {
	*plot.Every
	Piles string
}

func drawEveryGame(s *subject) drawing {
	every, err := plot.DrawEvery(s.Game)
	s.fail(err)
	return drawing{data: everyGame{every, sample.PileList(s.Game.Start()).Text}}
}
