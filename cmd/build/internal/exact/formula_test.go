package exact

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// N stands for \val{g.n}, which is 6, and P for \val{g.p}, which is 3. Each formula has the
// number of its comparisons that hold, the number left alone, and then any fault.
var formulas = map[string]string{
	`\M = 2^{P} \cdot N = 48.`:                                                 "1 1",
	`2^P\,(7-1) = 48 \ne 49 \le 7 \times 7`:                                    "3 0",
	`\frac{N}{4} = \tfrac32 < \left(2\right)`:                                  "2 0",
	`P \oplus 4 \oplus 5 = 2`:                                                  "1 0",
	`2{,}031{,}120 = 2015 \cdot 168 (N) = 2,031,120`:                           "2 0",
	`{16 + N} \cdot 2 = 28`:                                                    "1 0",
	`2 \cdot \val{g.n.powers} = 10`:                                            "1 0",
	`\val{g.n.powers}^2 = 36`:                                                  "1 0",
	`x = 1 + 1, 2 + 2 = 4, \quad P > 2`:                                        "2 1",
	`N / 4 = 3 \div 2 \not= 2 \not< 1 <= 1`:                                    "4 0",
	`2^{P}N = (2)(24) = 2^2N \cdot 2`:                                          "2 0",
	`\textcolor{red}{N} = \colorbox{red}{$6$}`:                                 "1 0",
	`\text{stones} = N = 6 \text{ and } P = 3`:                                 "2 1",
	`N = 6 \qquad -P = -3`:                                                     "2 0",
	`4 + 2 = N = \val{g.n.binary}_2`:                                           "1 1",
	`N &= 7 \\ &\quad - 1`:                                                     "0 1",
	`N &= 1 + \\ & 5 = 6`:                                                      "2 0",
	`N &= 6 \\[2pt] &= 2 \cdot 3`:                                              "2 0",
	`N &= 6 & P &= 3 \\ &= 6 & &= 3`:                                           "2 2",
	`\boxed{2 \cdot P = \mathbf{6}}.`:                                          "1 0",
	`\frac1N + \frac{P}{N} = \frac23`:                                          "1 0",
	`\begin{aligned} N &= 1 + 2 \\ &\quad + 3 \\ &= 6 \\ 2 &= 2 \end{aligned}`: "3 0",

	`N < 2,\!115 < 3{,}\!000`:                                           "2 0",
	`\boxed{1 + 2} \cdot 2 = N \div 2 \times 2`:                         "1 0",
	`2^{P}\,N = N\,+\,42 = \textbf{48} \quad \checkmark`:                "2 0",
	`n_1 + n_2 = pn = \operatorname{mex}(S) = N + 4 = 10 \label{model}`: "1 3",
	`N &= 6 \\ -3 &< 0`:                                                 "2 0",
	`N &= 3 + 3 \quad (1) \\ &= 6`:                                      "1 1",
	`2 \cdot N &= 12 && \div 2 \\ N &= 6`:                               "0 2",
	`N &= 6 \\ &\quad -3 + 4 = 1`:                                       "0 2",
	`N &= (1+2) \\ &\quad (1+1) = 6`:                                    "0 2",
	`10 \oplus 1 = P`:                                                   "0 1",
	`N = 6\,(1+2+3) > 5`:                                                "0 2",
	`N / 5 = 1 \tag{rounded down}`:                                      "0 1",
	`\sum_{j=1}^{P} j = 7`:                                              "0 1",
	`1 + 2 + \cdots + N = 3`:                                            "0 1",
	`1, 2, P = 7`:                                                       "0 1",
	`N = 110_2`:                                                         "0 1",
	`5 \oplus N = 011`:                                                  "0 1",
	`1001 \oplus 1111 = 110 = \val{g.n.binary}`:                         "0 2",
	`7 = P \pmod 4`:                                                     "0 1",
	`N = 0 \quad (\text{mod } 3)`:                                       "0 1",
	`N = 0 \quad (mod\ 3)`:                                              "0 1",
	`N = 0 \tag{mod 3}`:                                                 "0 1",
	`N = 0 \quad \text{in } \mathbb{Z}_3`:                               "0 1",
	`N \approx 8`:                                                       "0 0",
	`1 + 2 \oplus P = 9`:                                                "0 1",
	`N / 4 = 1.5`:                                                       "0 1",
	`N / 4 = 1,5 < 2`:                                                   "0 2",
	`N / 4 = 1\frac12`:                                                  "0 1",
	`N / 2(3) = 1`:                                                      "0 1",
	`[N / 4] = 1`:                                                       "0 1",
	`N &= 7 \\ &- 1`:                                                    "0 1",
	`N = 6\ (1 + 2 + 3)`:                                                "0 1",
	`N = 6\,(1 + 2 + 3)`:                                                "0 1",
	`N = 6 \qquad -3`:                                                   "0 1",
	`N = 7 \Rightarrow 0 = 1`:                                           "0 2",
	`N = 7 => 0 = 1`:                                                    "0 4",
	`1 << P = 8`:                                                        "0 3",
	`\text{if } 1 < N < 5`:                                              "0 2",
	`N = 7 \lor N = 6`:                                                  "0 2",
	`N \stackrel{?}{=} 7`:                                               "0 0",
	`Q(N = 7) = 0`:                                                      "0 2",
	`9^{9^{9}} > N`:                                                     "0 1",
	`2\,N = 12`:                                                         "0 1",
	`\begin{vmatrix} N & 1 \\ 2 & 1 \end{vmatrix} = 4`:                  "0 1",
	`\begin{cases} 1 & N > 3 \\ 0 & N \le 3 \end{cases}`:                "0 2",

	`\M = 2^{P} \cdot 12 = 324`:                    "p.md:1:29: this = is false: its left side is 96, and its right side is 324",
	`N \le 5 \tag{1}`:                              `p.md:1:11: this \le is false`,
	`\frac{1}{P} = \frac{2}{5}`:                    "p.md:1:21: this = is false: its left side is 1/3",
	`x \approx 1 + 1 = P,`:                         "p.md:1:17: this = is false",
	`\begin{aligned} x &= 2 \\ &= P \end{aligned}`: "p.md:1:28: this = is false",
	`N / 4 = 1`:                                    "p.md:1:15: this = is false",
	`N \not= 6`:                                    `p.md:1:11: this \ne is false`,
	`N = 7 \qquad -P = -3`:                         "p.md:1:11: this = is false",
	`N = 7 \quad (1 + 2 + 3)`:                      "p.md:1:11: this = is false",
	`\frac{N}{0} = 3`:                              "p.md:1:1: this divides by 0",
	`2N = 12`:                                      "p.md:1:2: this and the number before it would print as one",
	`x \in N \, y \cup N{P}`:                       "p.md:1:37: this and the number before it",
	`\frac{1}{N 0}`:                                "p.md:1:20: this and the number before it",
}

func TestFormulas(t *testing.T) {
	quote := strings.NewReplacer("N", `\val{g.n}`, "P", `\val{g.p}`)
	for tex, want := range formulas {
		held, alone, err := formula(source(quote.Replace(tex)))
		got := fmt.Sprint(held, " ", alone)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s:\n got %s\nwant %s", tex, got, want)
		}
	}
}

// A composer makes up formulas whose values it knows, without the checker's help.
type composer struct{ *rand.Rand }

func (c composer) pick(choices ...string) string { return choices[c.IntN(len(choices))] }

// sum returns some arithmetic that comes to x.
func (c composer) sum(x int64, depth int) string {
	y := 1 + c.Int64N(20)
	operand := func(x int64) string {
		if depth > 0 && c.IntN(2) == 0 {
			return fmt.Sprintf(c.pick(`(%s)`, `\left(%s\right)`, `\bigl(%s\bigr)`), c.sum(x, depth-1))
		} else if x < 0 {
			return fmt.Sprintf("(%d)", x)
		}
		return fmt.Sprintf(c.pick(`%d`, `{%d}`, `\val{%d}`, `\textcolor{red}{\val{%d}}`, `\boxed{%d}`), x)
	}
	switch c.IntN(8) {
	case 0:
		return operand(x-y) + " + " + operand(y)
	case 1:
		return operand(x+y) + " - " + operand(y)
	case 2:
		return operand(x*y) + c.pick(" / ", ` \div `) + operand(y)
	case 3:
		return `\frac{` + operand(x*y) + `}{` + operand(y) + `}`
	case 4:
		return operand(x/y) + c.pick(` \cdot `, ` \times `) + operand(y) + " + " + operand(x%y)
	case 5:
		return `2^{\val{g.p}}` + operand(y) + " - " + operand(8*y-x)
	case 6:
		return "-" + operand(-x)
	}
	return operand(x)
}

// chain returns a statement that quotes a value, and holds unless it is to be wrong in one place.
func (c composer) chain(wrong bool, before, between string) string {
	x := c.Int64N(60) - 10
	text, links := fmt.Sprintf(`\val{%d}`, x), 1+c.IntN(3)
	slip := c.IntN(links)
	for i := range links {
		step := c.Int64N(3) - 1
		order := big.NewInt(0).Cmp(big.NewInt(step))
		if wrong && i == slip {
			order = (order+2)%3 - 1
		}
		x += step
		sign := c.pick(map[int][]string{-1: {"<", `\lt `}, 0: {"="}, 1: {">", `\gt `}}[order]...)
		if !wrong && step != 0 && c.IntN(2) == 0 {
			sign = c.pick(`\ne `, `\not=`, map[int]string{-1: "<=", 1: `\geq `}[order])
		}
		text += " " + before + sign + " " + c.sum(x, 2)
		before = between
	}
	return text
}

// layouts set out two statements: what goes before the first relation of each, what before the others, and the whole.
var layouts = [][3]string{
	{"", "", `%s, \quad %s.`}, {`\;`, `\;`, `%s \qquad %s`}, {"", "", `%s; %s`}, {"", "", `\boxed{%s} \quad\text{and}\quad %s`},
	{"&", `\\ &`, `\begin{aligned} %s, \\ %s \end{aligned}`}, {"&", "", `\begin{align*} %s & %s \end{align*}`},
	{"", "", `\begin{gather} %s. \\[4pt] %s \tag{1} \end{gather}`},
}

// hedges make a true formula of a statement that is true (T) or false (F).
var hedges = []string{
	`T\ (1 + 2)`, `T\,(3)`, `T \quad (4)`, `T \qquad -3`, `T \quad + 1`, `T \quad \div 2 \\ T`, `T \quad (1) \\ &\le 99`, `F \tag{roughly}`, `T \\ -1 &= -1`, `T \\ T`, `T \quad \text{stones}`, `T \; T`, `T~[1]`,
	`F \Rightarrow F`, `F \implies T`, `F \iff F`, `F \to F`, `T \lor F`, `T \text{ or } F`, `\neg (F)`, `\text{if } F`, `F \text{ is false}`, `F?`,
	`F \pmod 1`, `F \quad (\bmod 1)`, `[F] = 0`, `\{x : F\}`, `\begin{cases} 1 & F \\ 0 & T \end{cases}`, `\cancel{F}`,
	`\begin{pmatrix} F & 1 \\ 2 & T \end{pmatrix}`, `\left\{ \begin{aligned} F \\ T \end{aligned} \right.`, `F \quad \mine`,
}

func TestTrueFormulasAreNeverCalledFalseNorPlainFalseOnesTrue(t *testing.T) {
	c := composer{rand.New(rand.NewPCG(19, 1))}
	rounds := 1000
	if testing.Short() {
		rounds = 200
	}
	for range rounds {
		layout := layouts[c.IntN(len(layouts))]
		compose := func(first, second bool) string {
			return fmt.Sprintf(layout[2], c.chain(first, layout[0], layout[1]), c.chain(second, layout[0], layout[1]))
		}
		tex := compose(false, false)
		if _, alone, err := formula(source(tex)); err != nil || alone > 0 {
			t.Fatalf("%s is true and plain, but %d are left alone: %v", tex, alone, err)
		}
		first := c.IntN(2) == 0
		tex = compose(first, !first)
		if _, _, err := formula(source(tex)); err == nil {
			t.Fatalf("%s is false", tex)
		}
		tex = strings.NewReplacer("T", c.chain(false, "", ""), "F", c.chain(true, "", "")).Replace(c.pick(hedges...))
		if _, _, err := formula(source(tex)); err != nil {
			t.Fatalf("%s is true: %v", tex, err)
		}
	}
}

func formula(tex *fault.Source) (held, alone int, err error) {
	verdict := testFormula(tex, lookup)
	return verdict.Held, verdict.LeftAlone, verdict.Err()
}
