package exact

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/engine"
)

var players = []string{"Alpha", "Beta", "unfinished"}

// lookup knows the games g and my-game.
func lookup(game, name string) (Value, error) {
	values := map[string]Value{
		"n": Whole(big.NewInt(6)), "p": Whole(big.NewInt(3)), "n@2": Whole(big.NewInt(1200)),
		"huge":     Whole(new(big.Int).Lsh(big.NewInt(1), 2000)),
		"n.binary": {Exact: big.NewInt(6), Binary: true, Text: "110"},
		"piles":    {Exact: engine.Of(1, 2, 3), Text: "1, 2, 3"},
		"winner":   {Exact: Word{"Beta", players}, Text: "Beta"},
		"alpha":    {Exact: Word{"random", []string{"perfect", "random"}}, Text: "random"},
	}
	value, known := values[name]
	switch isGame := game == "g" || game == "my-game"; {
	case isGame && name == "winning_take":
		return Value{}, errors.New("Alpha has no winning move; change the game")
	case !isGame || !known:
		return Value{}, Misnamed{fmt.Errorf("there is no %s.%s", game, name), !isGame && !known}
	}
	return value, nil
}

func source(text string) *fault.Source { return &fault.Source{Name: "p.md", Text: text} }

// Each has its value, or the end of its fault's place and the start of its words.
var expressions = map[string]string{
	"g.n - g.p - 1":         "2",
	"2*(my-game.n + 1)":     "14",
	"g.n\u00a0*\u20092":     "12",
	"2 ^ 3 ^ 2":             "512",
	"-2^2 + 1_000":          "996",
	"g.p - g.n":             "-3",
	"g.huge + 1 - 2^2000":   "1",
	"(-1) ^ (g.huge + 1)":   "-1",
	" g.winner ":            "Beta",
	"g.n +* 2":              ":6: expected a number",
	"g.n 2":                 ":5: expected +",
	"(g.n":                  ":1: this bracket",
	"g.n / 2":               ":5: “/” is not",
	"1 + g.n-1":             ":5: there is no g.n-1 (a minus needs",
	"g.winner + 1":          ":1: g.winner is not a plain number",
	"g.n.binary + 1":        ":1: g.n.binary is not a plain number",
	"2 ^ -1":                ":1: a negative power",
	"g.n ^ 999999999":       ":5: this comes to more than 100,000 digits",
	"9 ^ 9 ^ 9 ^ 9":         ":7: this comes to more",
	"10^60000 * 10^60000":   ":10: this comes to more",
	strings.Repeat("(", 99): ":65: this is nested",
}

func TestExpressions(t *testing.T) {
	for text, want := range expressions {
		value, err := Evaluate(source(text), lookup)
		if err == nil && value.Text != want || err != nil && !strings.HasPrefix(err.Error(), "p.md:1"+want) {
			t.Errorf("%q: got %q, %v; want %s", text, value.Text, err, want)
		}
	}
}

func TestMentions(t *testing.T) {
	for text, want := range map[string]bool{"A1*2": false, "Math.PI * 2": false, "g.n +* 2": true, "g.nn + 1": true, "gg.n + 1": true} {
		if Mentions(text, lookup) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

// Each has the number that hold, and then any fault.
var claims = map[string]string{
	"g.n = 6; g.n != g.p;\n g.n <= 2 * g.p;": "3",
	"g.n\u00a0=\u00a06;\u00a0":               "1",
	"1 < g.p < g.n; 7 ≥ g.n":                 "2",
	"g.winner = beta; Alpha != g.winner":     "2",
	"g.piles = 1, 2, 3; g.piles = 1..g.p":    "2",
	"g.piles = my-game.piles; g.piles != 3":  "2",
	"g.n@2 = 1,200; g.n.binary = 110":        "2",
	"g.n = 6; g.alpha = perfect":             "1 p.md:1:10: g.alpha = perfect is false: g.alpha is random; MEND",
	"5 > g.n; g.n < 2 * g.p":                 "0 p.md:1:1: 5 > g.n is false: g.n is 6, and g.n < 2 * g.p is false: g.n is 6 and 2 * g.p is 6; MEND",
	"1 < g.n < g.p":                          "0 p.md:1:1: 1 < g.n < g.p is false: g.n is 6 and g.p is 3",
	"g.huge = g.huge + 1":                    "0 p.md:1:1: g.huge = g.huge + 1 is false",
	"g.piles = 1..g.n":                       "0 p.md:1:1: g.piles = 1..g.n is false: g.piles is 1, 2, 3",
	"g.winning_take > 0":                     "0 p.md:1:1: g.winning_take > 0 is false: Alpha has no winning move; MEND",
	"g.alpha != perfcet":                     "0 p.md:1:12: warning: this claim cannot be read, so it guards nothing: there is no choice “perfcet”; did you mean “perfect”?",
	"g.alpha != g.winner":                    "0 p.md:1:12: warning",
	"g.winner > Alpha":                       "0 p.md:1:1: warning",
	"g.nn = 1":                               "0 p.md:1:1: warning",
	"g.n =":                                  "0 p.md:1:6: warning",
	"g.n => 3":                               "0 p.md:1:6: warning",
	"the reader to be patient":               "0 p.md:1:1: warning",
	" ; ":                                    "0 p.md:1:1: warning: this claims nothing",
}

func TestClaims(t *testing.T) {
	for text, want := range claims {
		held, err := Claims(source(text), lookup, "MEND")
		if got := fmt.Sprint(held, " ", err); !strings.HasPrefix(got, want) || len(want) == 1 && err != nil {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

var formulas = map[string]string{
	`\M = 2^{3} \cdot {12} = 96.`:                                              "1",
	`2^3\,(7-1) = 48 \ne 49 \le 7 \times 7`:                                    "3",
	`\frac{6}{4} = \tfrac32 < \left(2\right)`:                                  "2",
	`3 \oplus 4 \oplus 5 = 2`:                                                  "1",
	`2{,}031{,}120 = 2015 \cdot 1008 = 2,031,120`:                              "2",
	`{16 + 4} \cdot 2 = 24`:                                                    "1",
	`x = 1 + 1, 2 + 2 = 4, \quad 3 > 2`:                                        "2",
	`\begin{aligned} 6 &= 1 + 2 \\ &\quad + 3 \\ &= 6 \\ 2 &= 2 \end{aligned}`: "3",
	`\sum_{j=1}^{3} j = 7`:                                                     "0",
	`1 + 2 + \cdots + 9 = 3`:                                                   "0",
	`1, 2, 3 = 7`:                                                              "0",
	`6 = 110_2`:                                                                "0",
	`5 \oplus 6 = 011`:                                                         "0",
	`7 = 3 \pmod 4`:                                                            "0",
	`7 \approx 8`:                                                              "0",
	`1 + 2 \oplus 3 = 9`:                                                       "0",
	`1.5 = 2`:                                                                  "0",
	`6 = 0 \quad (\text{mod } 3)`:                                              "0",
	`6 = 0 \qquad \pmod 3`:                                                     "0",
	`1001 \oplus 1100 = 101 = \bits `:                                          "0",
	`4 + 2 = 6 = \bits _2`:                                                     "1",
	`6 &= 7 \\ &\quad - 1`:                                                     "1",
	`6 &= 7 \\ &- 1`:                                                           "0",
	`6 &= 1 + \\ & 5 = 6`:                                                      "2",
	`6 &= 6 \\[2pt] &= 2 \cdot 3`:                                              "2",
	`\begin{array}{rcl} 6 & = & 6 \end{array}`:                                 "1",
	`\boxed{2 \cdot 3 = \mathbf{6}}.`:                                          "1",
	`{2} \cdot 3 = {6}`:                                                        "1",
	`2 \cdot 3 = 6 \Longrightarrow x`:                                          "1",
	`7 \not= 8`:                                                                "0",
	`\M = 2^{3} \cdot {12} = 324`:                                              "0 p.md:1:23: warning: this = is false: its left side is 96, and its right side is 324",
	`12 \le 10 \tag{1}`:                                                        `0 p.md:1:4: warning: this \le is false`,
	`\frac{1}{3} = \frac{2}{5}`:                                                "0 p.md:1:13: warning: this = is false: its left side is 1/3",
	`x \approx 1 + 1 = 3,`:                                                     "0 p.md:1:17: warning",
	`\begin{aligned} x &= 2 \\ &= 3 \end{aligned}`:                             "0 p.md:1:28: warning",
	`\frac{1}{0} = 3`:                                                          "0 p.md:1:1: warning: this formula cannot be checked: this divides by 0",
	`9^{9^{9}} > 1`:                                                            "0 p.md:1:2: warning: this formula cannot be checked: this comes to more",
}

func TestFormulas(t *testing.T) {
	for tex, want := range formulas {
		held, err := Formula(source(tex))
		if got := fmt.Sprint(held, " ", err); !strings.HasPrefix(got, want) || len(want) == 1 && err != nil {
			t.Errorf("%s:\n got %s\nwant %s", tex, got, want)
		}
	}
}

// Whatever is typed gives a fault with a place, or a number within the limit that a claim agrees with.
func FuzzLanguage(f *testing.F) {
	for _, table := range []map[string]string{expressions, claims, formulas} {
		for text := range table {
			f.Add(text)
		}
	}
	located := regexp.MustCompile(`^p\.md:\d+:\d+: `)
	f.Fuzz(func(t *testing.T, text string) {
		value, valueErr := Evaluate(source(text), lookup)
		_, claimsErr := Claims(source(text), lookup, "")
		_, formulaErr := Formula(source(text))
		for _, err := range []error{valueErr, claimsErr, formulaErr} {
			if err != nil && !located.MatchString(err.Error()) {
				t.Fatalf("a fault without a place: %v", err)
			}
		}
		if x, ok := value.Exact.(*big.Int); ok && !value.Binary && len(value.Sum) < 1000 {
			if held, err := Claims(source(fmt.Sprintf("%s = %v", text, x)), lookup, ""); held != 1 {
				t.Fatalf("it is %v, but not as a claim: %v", x, err)
			}
		} else if len(value.Sum) > mostDigits+10 {
			t.Fatalf("a number of %d digits", len(value.Sum))
		}
	})
}
