package figure

import (
	"math/big"

	"github.com/explosive-nim/explosive-nim/engine"
)

// A pileTurns is the moves that are made in one pile. Of many, only the first and the last are listed.
type pileTurns struct {
	Number      int
	Size        *big.Int // This is the pile's size at the start.
	Moves       int
	First, Last []engine.Turn
	Skipped     int // So many piles are left out before this one.
}

// drawTurns sorts a game's moves by pile.
func drawTurns(s *subject) drawing {
	game := s.Game
	const mostWhole, ends = 200, 4
	start := game.Start()
	var piles []*pileTurns
	shown := map[int]*pileTurns{}
	for i := range start.Len() {
		if start.Len() > mostWhole && i >= ends && i < start.Len()-ends {
			continue
		}
		shown[i] = &pileTurns{Number: i + 1, Size: start.Pile(i)}
		if i > 0 && shown[i-1] == nil {
			shown[i].Skipped = i - ends
		}
		piles = append(piles, shown[i])
	}
	for turn := range game.Turns() {
		pile := shown[turn.Move.Pile]
		if pile == nil {
			continue
		}
		if pile.Moves++; game.Len() <= mostWhole || len(pile.First) < ends {
			pile.First = append(pile.First, turn)
		} else {
			pile.Last = append(pile.Last[max(0, len(pile.Last)-1):], turn)
		}
	}
	return drawing{data: piles}
}

// Gap reports whether moves are left out between the first and the last.
func (p *pileTurns) Gap() bool { return p.Moves > len(p.First)+len(p.Last) }
