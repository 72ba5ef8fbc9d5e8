package maplayout

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/reach"
	"github.com/explosive-nim/explosive-nim/engine"
)

// along returns points on an arrow as it is drawn.
func along(arrow *Arrow) (points [][2]float64) {
	var numbers []float64
	for _, field := range strings.FieldsFunc(arrow.Path, func(r rune) bool { return strings.ContainsRune("MQC ", r) }) {
		var x float64
		fmt.Sscan(field, &x)
		numbers = append(numbers, x)
	}
	for t := 0.0; t <= 1; t += 0.01 {
		v := append([]float64{}, numbers...)
		for n := len(v) - 2; n > 0; n -= 2 {
			for i := range n {
				v[i] += t * (v[i+2] - v[i])
			}
		}
		points = append(points, [2]float64{v[0], v[1]})
	}
	return points
}

func TestArrowsFallAndMissEveryCard(t *testing.T) {
	for _, c := range []struct {
		factor, cards, arrows int
		piles                 []int
	}{{2, 7, 14, []int{2, 0, 1}}, {2, 12, 36, []int{2, 3}}, {2, 8, 28, []int{7}}, {3, 9, 25, []int{1, 2}}, {1, 6, 9, []int{2, 2}}, {2, 1, 0, nil}} {
		m := Of(reach.Lay(c.piles, c.factor))
		if m == nil || len(m.Cards) != c.cards || len(m.Arrows) != c.arrows {
			t.Errorf("%+v has the map %+v", c, m)
			continue
		}
		for _, card := range m.Cards {
			if won, _ := engine.NewSolver(c.factor, engine.SearchBudget).MoverWins(card.Piles...); won != card.Won {
				t.Errorf("%v is labelled wrongly", card.Piles)
			}
		}
		for _, arrow := range m.Arrows {
			points := along(arrow)
			for i, at := range points {
				if i > 0 && at[1] < points[i-1][1] || at[0] < 0 || at[0] > width {
					t.Fatalf("%+v: the arrow from %v to %v rises or strays", c, arrow.From.Piles, arrow.To.Piles)
				}
				for _, card := range m.Cards {
					inside := math.Abs(at[0]-float64(card.X)) < float64(card.Half) && math.Abs(at[1]-float64(card.Y)) < halfHeight
					if inside && card != arrow.From && card != arrow.To {
						t.Fatalf("%+v: the arrow from %v to %v runs through %v", c, arrow.From.Piles, arrow.To.Piles, card.Piles)
					}
				}
			}
		}
	}
	if Of(engine.Of(1, 2, 3)) != nil {
		t.Error("a map past the limit")
	}
}
