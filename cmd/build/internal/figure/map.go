package figure

import (
	"math"
	"math/big"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure/maplayout"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/reach"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

// A gameMap shows the positions that play can reach. Of a large game it shows the end, or else a smaller game.
type gameMap struct {
	*maplayout.Map
	After   int // The map starts after this move.
	Smaller bool
}

// Start returns the highest card.
func (m gameMap) Start() *maplayout.Card { return m.Cards[len(m.Cards)-1] }

// Explodes reports whether any arrow is an explosion.
func (m gameMap) Explodes() bool {
	return slices.ContainsFunc(m.Arrows, func(arrow *maplayout.Arrow) bool { return arrow.Explodes })
}

func drawMap(s *subject) drawing {
	m := mapOf(s.Game)
	return drawing{data: m, position: new(reach.Lay(m.Start().Piles, s.Game.Start().Factor()))}
}

var mapOf = memo.Sure(func(game *sample.Game) gameMap {
	const leastEnding = 4 // Fewer positions would show nothing of the game.
	for move, point := range game.Points {
		if point.LogStones > math.Log10(maplayout.MostLevel+1) {
			continue
		}
		if m := maplayout.Of(game.At(move)); m != nil && (move == 0 || len(m.Cards) >= leastEnding) {
			return gameMap{Map: m, After: move}
		}
	}
	// Keep the two smallest piles, and cut them down. One pile alone always fits.
	piles := sample.Sizes(game.Start()).Piles()
	var m *maplayout.Map
	for _, most := range [][]int{{2, 3}, {1, 2}, {5}} {
		if m != nil || len(most) > len(piles) {
			continue
		}
		for i, pile := range piles[:len(most)] {
			if pile.Cmp(big.NewInt(int64(most[i]))) < 0 {
				most[i] = int(pile.Int64())
			}
		}
		m = maplayout.Of(reach.Lay(most, game.Start().Factor()))
	}
	return gameMap{Map: m, Smaller: true}
})
