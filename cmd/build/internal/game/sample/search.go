package sample

import (
	"fmt"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/engine"
)

const mostSearched = 8 // No position with more piles is searched.

// SearchLimit words the engine's limit on a search, for a fault.
var SearchLimit = number.Count(mostSearched, "pile") + " and " + number.Int(engine.SearchBudget) + " steps"

// SmallPiles returns a position's piles as a solver takes them, or false if they are too large.
func SmallPiles(pos engine.Position) ([]int, bool) {
	if pos.Stones().BitLen() > 30 {
		return nil, false
	}
	var piles []int
	for _, pile := range pos.Piles() {
		piles = append(piles, int(pile.Int64()))
	}
	return piles, true
}

func tooLargeToSearch(pos engine.Position) error {
	return fmt.Errorf("with factor %d only a search can find the winner, and this position is past its limit of %s", pos.Factor(), SearchLimit)
}
