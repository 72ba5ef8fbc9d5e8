package figure

import (
	"fmt"
	"math/big"

	"github.com/explosive-nim/explosive-nim/engine"
)

// A pileTurns is the moves that one pile absorbs.
type pileTurns struct {
	Number int
	Size   *big.Int // at the start
	Turns  []engine.Turn
}

// drawTurns sorts a short game's moves by pile.
func drawTurns(s *subject) (drawing, error) {
	const most = 200
	start := s.Game.Start()
	if s.Game.Len() > most || start.Len() > most {
		return drawing{}, fmt.Errorf("a turns figure holds at most %d moves and %[1]d piles; use a measure figure for %s", most, s.Game.Name)
	}
	var piles []pileTurns
	for i, size := range start.Piles() {
		piles = append(piles, pileTurns{Number: i + 1, Size: size})
	}
	for turn := range s.Game.Turns() {
		pile := &piles[turn.Move.Pile]
		pile.Turns = append(pile.Turns, turn)
	}
	return drawing{data: piles}, nil
}
