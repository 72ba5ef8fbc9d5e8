package figure

import (
	"cmp"
	"html/template"
	"math/big"

	"github.com/explosive-nim/explosive-nim/engine"
)

const (
	mostBundleRows  = 8
	mostSlidPlaces  = 12 // sizes of bundle in a pile that has a slider
	mostTakenPlaces = 6  // and in piles whose stones are taken one at a time
)

// A bundles figure gathers stones into bundles of 1, 2, 4, …: those of one pile, or those of every pile, tied in pairs.
type bundles struct {
	Picture, Sentence template.HTML
	One, Live         bool

	Digits bool     // for one pile
	Stones *big.Int // for one pile

	Controls bool          // for pairs: they were asked for, though the position may be too large for them
	Solution template.HTML // for pairs: the move that stands in for the controls
}

func drawBundles(s *subject) (drawing, error) {
	move, moveErr := s.moment()
	shown, showErr := s.show("one", "digits", "pairs", "controls")
	if err := cmp.Or(moveErr, showErr); err != nil {
		return drawing{}, err
	}
	var b bundles
	var err error
	pos := s.Game.At(move)
	switch one := shown["one"] || shown["digits"]; {
	case !one || s.keys["show"].Empty():
		b, err = pairBundles(s, pos, shown["controls"])
	case shown["pairs"]:
		err = s.keys["show"].Errorf("bundles shows one pile or the pairs, not both; write “one”, “one, digits”, “pairs” or “pairs, controls”")
	default:
		b, err = gatherBundles(s, largestPile(pos), shown["digits"])
	}
	return drawing{data: b, still: !b.Live, position: &pos}, err
}

func gatherBundles(s *subject, stones *big.Int, digits bool) (bundles, error) {
	picture, pictureErr := s.script("bundles.one", stones.String(), stones.String(), digits)
	sentence, sentenceErr := s.script("bundles.reading", stones.String(), digits)
	return bundles{
		Picture: picture, Sentence: sentence, One: true, Live: stones.BitLen() <= mostSlidPlaces,
		Digits: digits, Stones: stones,
	}, cmp.Or(pictureErr, sentenceErr)
}

func pairBundles(s *subject, pos engine.Position, controls bool) (bundles, error) {
	rows, others := bundleRows(pos.Piles())
	b := bundles{Controls: controls}
	b.Live = controls && others == 0 && largestPile(pos).BitLen() <= mostTakenPlaces
	var pictureErr, sentenceErr, solutionErr error
	b.Picture, pictureErr = s.script("bundles.pairs", rows, rows, object{"others": others, "controls": b.Live})
	b.Sentence, sentenceErr = s.script("bundles.verdict", rows, rows)
	if controls && others == 0 {
		b.Solution, solutionErr = s.script("bundles.solution", rows)
	}
	return b, cmp.Or(pictureErr, sentenceErr, solutionErr)
}

// bundleRows returns the stones in each row, in decimal. Of too many piles, the last row stands for so many others,
// and holds what they leave unpaired, so that the rows still have the nim-sum of the whole position.
func bundleRows(piles []*big.Int) (rows []string, others int) {
	if len(piles) > mostBundleRows {
		others = len(piles) - (mostBundleRows - 1)
	}
	for _, pile := range piles[:len(piles)-others] {
		rows = append(rows, pile.String())
	}
	if others == 0 {
		return rows, 0
	}
	unpaired := new(big.Int)
	for _, pile := range piles[len(rows):] {
		unpaired.Xor(unpaired, pile)
	}
	return append(rows, unpaired.String()), others
}
