package markdown

import (
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

func TestAValueInAFormulaIsTakenWhole(t *testing.T) {
	const large = `7.64 \times 10^{612}`
	for _, c := range []struct{ value, formula, want string }{
		{"48", `x = \val{g.n}`, `x = 48`},
		{"48", `2^\val{g.n}`, `2^{48}`},
		{"48", `\val{g.n}^2`, `{48}^2`},
		{"48", `\val{g.n}_2`, `{48}_2`},
		{"-3", `\val{g.n}^2`, `({-3})^2`},
		{large, `\val{g.n} ^2`, `({` + large + `}) ^2`},
		{large, `x = \val{g.n}`, `x = ` + large},
	} {
		page := &Page{Values: func(fault.Place) exact.Lookup {
			return func(_, _ string) (exact.Value, error) { return exact.Value{TeX: c.value}, nil }
		}}
		if got, err := page.fillValues(&fault.Source{Text: c.formula}); err != nil || got.Text != c.want {
			t.Errorf("%s with %s gave %s, %v; want %s", c.formula, c.value, got.Text, err, c.want)
		}
	}
}
