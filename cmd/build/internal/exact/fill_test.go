package exact

import (
	"fmt"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

func TestAValueInAFormulaIsPrintedWholeAndTrue(t *testing.T) {
	const large = `1.27 \times 10^{30}`
	for formula, want := range map[string]string{
		`x = \val{48}`:                         `x = 48`,
		`2^\val{48}`:                           `2^{48}`,
		`\val{48}^2`:                           `{48}^2`,
		`\val{48}_2`:                           `{48}_2`,
		`1/\val{48}`:                           `1/{48}`,
		`\val{0 - 3}^2`:                        `({-3})^2`,
		`\val{2^100} ^2`:                       `({` + large + `}) ^2`,
		`1/\val{2^100}`:                        `1/({` + large + `})`,
		`1 \div \, \val{2^100}`:                `1 \div \, ({` + large + `})`,
		`1/\mathbf{\val{2^100}}`:               `1/\mathbf{(` + large + `)}`,
		`1/\mathit{\val{2^100}}`:               `1/\mathit{(` + large + `)}`,
		`1/\textcolor{red}{\val{2^100}}`:       `1/\textcolor{red}{(` + large + `)}`,
		`5 \bmod {\val{2^100}}`:                `5 \bmod {(` + large + `)}`,
		`{\val{2^100}}^2`:                      `{(` + large + `)}^2`,
		`\frac{1}{\val{2^100}}^2`:              `\frac{1}{` + large + `}^2`,
		`\val{2^100} = 2^{100} \text{ in all}`: large + ` \approx  2^{100} \text{ in all}`,
		`\val{2^100} = 0 \pmod 2`:              large + ` = 0 \pmod 2`,
		`\val{2^100}!`:                         `(` + large + `)!`,
		`x = 2^{100} = \val{2^100}`:            `x = 2^{100} \approx  ` + large,
		`x = \val{2^100}`:                      `x \approx  ` + large,
		`\val{2^100} = \val{2^100}`:            large + ` = ` + large,
		`10^{30} = \val{10^30}`:                `10^{30} = 1.00 \times 10^{30}`,
		`\sum_{i=1}^2 i < \frac{\val{2^100}}2`: `\sum_{i=1}^2 i < \frac{` + large + `}2`,
	} {
		if got, err := Fill(&fault.Source{Text: formula}, nil); err != nil || got.Text != want {
			t.Errorf("%s gave %s, %v; want %s", formula, got.Text, err, want)
		}
	}
}

func TestAFormulaIsCheckedAsItIsPrinted(t *testing.T) {
	for formula, want := range map[string]string{
		`\val{2^100} > \val{2^100 - 1}`:                     "would read as false",
		`\val{2^100} \ne \val{2^100 - 1}`:                   "would read as false",
		`\val{2^100} - \val{2^100 - 1} = 1`:                 "would read as false",
		`\val{2^100} < 2^{100} + 1`:                         "would read as false",
		`\val{2^100} > \val{2^99}`:                          "held",
		`\val{2^100} = 2 \cdot \val{2^99}`:                  "held",
		`\val{12} = 13 \text{ stones}`:                      "is false",
		`\val{12}\,\text{moves} > 13\ \text{moves}`:         "is false",
		`\val{12} = 12 \text{ stones}`:                      "held",
		`\val{12} = 13\,\mathrm{stones}`:                    "is false",
		`\val{12} = 13 \quad\text{stones}`:                  "is false",
		`\val{3} = 3 \quad \text{stones} = 12`:              "<nil> left alone",
		`\val{2^100} > \val{2^100 - 1} \text{ as promised}`: "would read as false",
		`\val{2^100} > \val{2^100 - 1} \Rightarrow x`:       "would read as false",
		`\val{2^100} > \val{2^99} \text{ as promised}`:      "<nil> left alone",
		`\text{if } \val{2^100} < \val{2^99}`:               "<nil> left alone",
		`\val{12} = 1 \text{ dozen}`:                        "left alone",
		`\val{12} \text{ stones} = 3 \text{ piles}`:         "left alone",
	} {
		v := Statement{Formula, &fault.Source{Text: formula}}.Test(nil)
		got := fmt.Sprint(v.Err(), strings.Repeat(" held", v.Held), strings.Repeat(" left alone", v.LeftAlone))
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", formula, got, want)
		}
	}
}
