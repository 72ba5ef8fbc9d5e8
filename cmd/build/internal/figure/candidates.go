package figure

import (
	"math/big"

	"github.com/explosive-nim/explosive-nim/engine"
)

// A candidates figure tries n, p and p·n as measures, and marks each move on which one fails to fall.
type candidates struct {
	Table table
	Rows  []candidateRow
}

type candidateRow struct {
	tableRow
	Scores []score
}

type score struct {
	Value        *big.Int
	Rises, Stays bool
}

func scores(pos engine.Position) []*big.Int {
	p := big.NewInt(int64(pos.NonEmpty()))
	return []*big.Int{pos.Stones(), p, new(big.Int).Mul(p, pos.Stones())}
}

func drawCandidates(s *subject) drawing {
	t := listMoves(s.Game)
	c := candidates{Table: t}
	for _, turn := range t.Rows {
		row := candidateRow{tableRow: turn}
		for i, value := range scores(turn.After) {
			change := -1
			if turn.Number > 0 {
				change = value.Cmp(scores(turn.Before)[i])
			}
			row.Scores = append(row.Scores, score{value, change > 0, change == 0})
		}
		c.Rows = append(c.Rows, row)
	}
	return drawing{data: c}
}
