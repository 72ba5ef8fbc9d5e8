package figure

import "github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"

// A grundyCell sets the Grundy value of two piles beside their nim-sum.
type grundyCell struct{ Value, NimSum int }

func drawGrundy(s *subject) (drawing, error) {
	search, err := s.squareSearch()
	if err != nil {
		return drawing{}, err
	}
	rows, err := searchGrundy(search)
	return drawing{data: rows, wide: true}, err
}

var searchGrundy = memo.Func(func(q squareSearch) (square[grundyCell], error) {
	solver := q.solver()
	return fillSquare(q.size, func(a, b int) (grundyCell, error) {
		value, err := solver.Grundy(a, b)
		return grundyCell{value, a ^ b}, err
	})
})
