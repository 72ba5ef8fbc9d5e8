package figure

import (
	"cmp"
	"math/big"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// A digits figure unfolds one of a game's values to its full length.
type digits struct {
	Value  *big.Int
	Length int
	Groups []string
}

func fitsDigits(s *subject) error {
	name, _ := s.keys["value"].Text()
	if _, err := sample.StandIn(name); err != nil {
		return nil // Drawing reports a value that no game has.
	}
	_, err := s.Game.Value(name)
	return s.keys["value"].Place().Locate(err)
}

func drawDigits(s *subject) drawing {
	node := s.keys["value"]
	name, err := node.Text()
	if name == "" {
		s.fail(cmp.Or(err, s.root.Errorf("this figure needs a value; add a line such as “value: longest”")))
		return drawing{}
	}
	value, err := s.Game.Value(name)
	x, isNumber := value.Exact.(*big.Int)
	if err != nil || !isNumber {
		s.fail(cmp.Or(node.Place().Locate(err), node.Errorf("%s is not a number; choose one that is, such as longest or measure", name)))
		return drawing{}
	}
	return drawing{data: digits{x, number.Digits(x), number.Groups(x.String(), 5)}}
}
