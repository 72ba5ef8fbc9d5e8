package figure

import (
	"html/template"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
)

// A disguise leads from two equal piles, by way of equal pairs, to a balanced position whose pairs are hidden in its piles.
type disguise struct{ Picture template.HTML }

// fitsSmallAndLost is for the kinds that draw every stone of a balanced position several times.
func fitsSmallAndLost(s *subject) error {
	const mostPiles, mostBits = 4, 3
	start := s.Game.Start()
	if start.NimSum().Sign() != 0 || start.Len() > mostPiles || sample.LargestPile(start).BitLen() > mostBits {
		return s.gameKey().Errorf("this figure needs nim-sum 0, in at most 4 piles of at most 7 stones, and these are %s; use a bundles figure",
			sample.PileList(start).Text)
	}
	return nil
}

func drawDisguise(s *subject) drawing {
	piles, _ := sample.SmallPiles(s.Game.Start()) // They fit the figure, so they are small.
	return drawing{data: disguise{s.script("disguise.draw", piles)}}
}
