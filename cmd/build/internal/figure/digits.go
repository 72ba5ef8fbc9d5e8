package figure

import (
	"errors"
	"math/big"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// A digits figure unfolds one of a game's values to its full length.
var digitsKind = kind{draw: drawDigits, keys: []string{"value"}}

var digitsTemplate = parse(`<details class="reveal"><summary>{{number .Value}}: unfold {{.Count}}</summary>
<p class="digits">{{range .Groups}}{{.}} {{end}}</p></details>`)

func drawDigits(s *spec) (drawing, error) {
	node := s.keys["value"]
	name, err := node.Text()
	if name == "" {
		return drawing{}, errors.Join(err, s.root.Errorf("this figure needs a value; add a line such as “value: longest”"))
	}
	value, err := s.game.Value(name)
	if err != nil {
		return drawing{}, node.Place().Locate(err)
	}
	x, ok := value.Exact.(*big.Int)
	if !ok {
		return drawing{}, node.Errorf("%s is not a number; choose one that is, such as longest or measure", name)
	}
	return drawing{}.fill(digitsTemplate, object{
		"Value": x, "Count": number.Count(number.Digits(x), "digit"), "Groups": number.Groups(x.String(), 5),
	})
}
