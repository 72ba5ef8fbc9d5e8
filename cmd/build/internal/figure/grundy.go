package figure

// A grundyCell sets the Grundy value of two piles beside their nim-sum.
type grundyCell struct{ Value, NimSum int }

func drawGrundy(s *subject) drawing {
	search := s.squareSearch()
	solver := search.solver()
	rows, err := fillSquare(search.size, func(a, b int) (grundyCell, error) {
		value, err := solver.Grundy(a, b)
		return grundyCell{value, a ^ b}, err
	})
	s.fail(err)
	return drawing{data: rows, wide: true}
}
