package figure

import (
	"errors"
	"math/big"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// A digits figure unfolds one of a game's values to its full length.
type digits struct {
	Value  *big.Int
	Length int
	Groups []string
}

func drawDigits(s *subject) (drawing, error) {
	node := s.keys["value"]
	name, err := node.Text()
	if name == "" {
		return drawing{}, errors.Join(err, s.root.Errorf("this figure needs a value; add a line such as “value: longest”"))
	}
	value, err := s.Game.Value(name)
	if err != nil {
		return drawing{}, node.Place().Locate(err)
	}
	x, ok := value.Exact.(*big.Int)
	if !ok {
		return drawing{}, node.Errorf("%s is not a number; choose one that is, such as longest or measure", name)
	}
	return drawing{data: digits{x, number.Digits(x), number.Groups(x.String(), 5)}}, nil
}
