package figure

// A grundyCell sets the Grundy value of two piles beside their nim-sum.
type grundyCell struct{ Value, NimSum int }

func drawGrundy(s *subject) (drawing, error) {
	search, err := s.squareSearch()
	if err != nil {
		return drawing{}, err
	}
	solver := search.solver()
	rows, err := fillSquare(search.size, func(a, b int) (grundyCell, error) {
		value, err := solver.Grundy(a, b)
		return grundyCell{value, a ^ b}, err
	})
	return drawing{data: rows, wide: true}, err
}
