package figure

import (
	"html/template"
	"math/big"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/engine"
)

const (
	mostBundleRows  = 8
	mostSlidPlaces  = 12 // A pile that has a slider may have so many sizes of bundle.
	mostTakenPlaces = 6  // Piles whose stones are taken one at a time may have so many.
)

// A bundles figure gathers stones into bundles of 1, 2, 4, …: those of one pile, or those of every pile, tied in pairs.
type bundles struct {
	Picture, Sentence template.HTML
	One, Live         bool

	Digits bool     // One pile has its binary digits written out.
	Stones *big.Int // This is the size of that pile.

	Controls bool          // Pairs were asked for with controls, though the position may be too large for those.
	Solution template.HTML // This move stands in for the controls of pairs.
}

func drawBundles(s *subject) drawing {
	move := s.moment()
	shown := s.show("one", "digits", "pairs", "controls")
	var b bundles
	pos := s.Game.At(move)
	switch one := shown["one"] || shown["digits"]; {
	case !one || s.keys["show"].Empty():
		b = pairBundles(s, pos, shown["controls"])
	case shown["pairs"]:
		s.fail(s.keys["show"].Errorf("bundles shows one pile or the pairs, not both; write “one”, “one, digits”, “pairs” or “pairs, controls”"))
	default:
		b = gatherBundles(s, sample.LargestPile(pos), shown["digits"])
	}
	return drawing{data: b, still: !b.Live, position: &pos}
}

func gatherBundles(s *subject, stones *big.Int, digits bool) bundles {
	b := bundles{One: true, Live: stones.BitLen() <= mostSlidPlaces, Digits: digits, Stones: stones}
	b.Picture = s.script("bundles.one", stones.String(), stones.String(), digits)
	b.Sentence = s.script("bundles.reading", stones.String(), digits)
	return b
}

func pairBundles(s *subject, pos engine.Position, controls bool) bundles {
	start := positionData(pos)
	b := bundles{Controls: controls, Live: controls && fitsInHand(pos)}
	b.Picture = s.script("balance.draw", start, object{"nudged": b.Live})
	b.Sentence = s.script("balance.verdict", start)
	if controls && pos.Len() <= mostBundleRows {
		b.Solution = s.script("balance.solution", start)
	}
	return b
}

// fitsInHand reports whether a position has stones, and few enough for the reader to balance them by hand.
func fitsInHand(pos engine.Position) bool {
	return !pos.Over() && pos.Len() <= mostBundleRows && sample.LargestPile(pos).BitLen() <= mostTakenPlaces
}
