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
		"huge":         Whole(new(big.Int).Lsh(big.NewInt(1), 2000)),
		"n.binary":     {Exact: big.NewInt(6), Binary: true, Text: "110"},
		"piles":        {Exact: engine.Of(1, 2, 3), Text: "1, 2, 3"},
		"piles.binary": {Exact: engine.Of(1, 2, 3), Binary: true, Text: "01, 10, 11"},
		"n.powers":     {Exact: big.NewInt(6), Text: "4 + 2", Arithmetic: "4 + 2"},
		"winner":       {Exact: Word{"Beta", players}, Text: "Beta"},
		"alpha":        {Exact: Word{"random", []string{"perfect", "random"}}, Text: "random"},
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
	"g.n / 2":               "3",
	"g.n / 4 * 2":           ":5: 6 / 4 leaves a remainder",
	"g.n/0":                 ":4: this divides by 0",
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
		value, err := Print(source(text), lookup)
		if err == nil && value.Text != want || err != nil && !strings.HasPrefix(err.Error(), "p.md:1"+want) {
			t.Errorf("%q: got %q, %v; want %s", text, value.Text, err, want)
		}
	}
}

func TestMentions(t *testing.T) {
	for text, want := range map[string]bool{"A1*2": false, "Math.PI * 2": false, "g.n +* 2": true, "g.nn + 1": true, "gg.n + 1": true} {
		if mentions(text, lookup) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

// Each has the number that hold, and then any fault.
var claims = map[string]string{
	"g.n = 6; g.n != g.p;\n g.n <= 2 * g.p;":                "3",
	"g.n\u00a0=\u00a06;\u00a0":                              "1",
	"1 < g.p < g.n; 7 ≥ g.n":                                "2",
	"g.winner = beta; Alpha != g.winner":                    "2",
	"g.piles = 1, 2, 3; g.piles = 1..g.p":                   "2",
	"g.piles = my-game.piles; g.piles != 3":                 "2",
	"g.n@2 = 1,200; g.n.binary = 110":                       "2",
	"g.n.binary = 00110; g.n.binary > 11; g.n.binary = g.n": "3",
	"g.piles.binary = 1, 10, 11":                            "1",
	"g.n.binary != 0110":                                    "0 p.md:1:1: g.n.binary != 0110 is false: g.n.binary is 110",
	"g.n.binary != banana":                                  "0 p.md:1:15: this cannot be read",
	"g.n.binary != 6":                                       "0 p.md:1:15: this cannot be read",
	"g.piles.binary != 1, -10":                              "0 p.md:1:19: this cannot be read",
	"g.piles !=":                                            "0 p.md:1:11: this cannot be read",
	"g.n = 6; g.alpha = perfect":                            "1 p.md:1:10: g.alpha = perfect is false: g.alpha is random",
	"5 > g.n; g.n < 2 * g.p":                                "0 p.md:1:1: 5 > g.n is false: g.n is 6\np.md:1:10: g.n < 2 * g.p is false: g.n is 6 and 2 * g.p is 6",
	"1 < g.n < g.p":                                         "0 p.md:1:1: 1 < g.n < g.p is false: g.n is 6 and g.p is 3",
	"7 < g.n < 9":                                           "0 p.md:1:1: 7 < g.n < 9 is false: g.n is 6",
	"g.piles = 3, 2, 1":                                     "0 p.md:1:1: g.piles = 3, 2, 1 is false",
	"g.piles = 1, 2, 3, 0":                                  "0 p.md:1:1: g.piles = 1, 2, 3, 0 is false",
	"g.piles >= 1, 2, 3":                                    "0 p.md:1:1: this cannot be read: only numbers are larger or smaller",
	"g.huge = g.huge + 1":                                   "0 p.md:1:1: g.huge = g.huge + 1 is false",
	"g.piles = 1..g.n":                                      "0 p.md:1:1: g.piles = 1..g.n is false: g.piles is 1, 2, 3",
	"g.winning_take > 0":                                    "0 p.md:1:1: Alpha has no winning move",
	"g.alpha != perfcet":                                    "0 p.md:1:12: this cannot be read: there is no choice “perfcet”; did you mean “perfect”?",
	"g.alpha != g.winner":                                   "0 p.md:1:12: this cannot be read",
	"g.winner > Alpha":                                      "0 p.md:1:1: this cannot be read",
	"g.nn = 1":                                              "0 p.md:1:1: this cannot be read",
	"g.n =":                                                 "0 p.md:1:6: this cannot be read",
	"g.n => 3":                                              "0 p.md:1:5: this cannot be read: => is not a comparison; write >=",
	"g.n <> 3":                                              "0 p.md:1:5: this cannot be read: <> is not a comparison; write !=",
	"the reader to be patient":                              "0 p.md:1:1: this cannot be read",
	" ; ":                                                   "0 p.md:1:1: this compares nothing",
}

func TestClaims(t *testing.T) {
	for text, want := range claims {
		verdict := Statement{Claim, source(text)}.Test(lookup)
		err := verdict.Err()
		if got := fmt.Sprint(verdict.Held, " ", err); !strings.HasPrefix(got, want) || len(want) == 1 && err != nil {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

// g.n is 6. Each sign is tried on both sides of that, and on it, with the number first and last.
func TestEverySignAtItsBoundary(t *testing.T) {
	for sign, trueOf := range map[string]string{
		"=": "6", "==": "6", "!=": "57", "≠": "57", "<": "7", "<=": "67", "≤": "67", ">": "5", ">=": "56", "≥": "56",
	} {
		for n := 5; n <= 7; n++ {
			want := strings.Contains(trueOf, fmt.Sprint(n))
			for _, text := range []string{fmt.Sprintf("g.n %s %d", sign, n), fmt.Sprintf("%d %s g.n", 12-n, sign)} {
				if v := (Statement{Claim, source(text)}).Test(lookup); (v.Held == 1) != want || (v.False == nil) != want {
					t.Errorf("the claim %s should be %v: %v", text, want, v.Err())
				}
				if v := (Statement{Condition, source(text)}).Test(lookup); v.Unmet == want || !v.Sound() {
					t.Errorf("the condition %s should be %v: %v", text, want, v.Err())
				}
			}
		}
	}
}

func TestAConditionStopsAtItsFirstFalsePartButIsReadToItsEnd(t *testing.T) {
	guarded := Statement{Condition, source("g.n = 0; g.winning_take > 0")}
	if v := guarded.Test(lookup); !v.Unmet || !v.Sound() || guarded.Read(lookup) != nil {
		t.Errorf("got %+v", v)
	}
	if err := (Statement{Condition, source("g.n = 0; g.nn > 0")}).Read(lookup); err == nil {
		t.Error("the misspelt name was passed over")
	}
}

func TestRoundingExplainsAGapOfAFortiethAndNoMore(t *testing.T) {
	for other, want := range map[int64]bool{974: false, 975: true, 1025: true, 1026: false} {
		for _, sign := range []int64{1, -1} {
			if got := areClose(big.NewRat(sign*1000, 1), big.NewRat(sign*other, 1)); got != want {
				t.Errorf("%d and %d: got %v", sign*1000, sign*other, got)
			}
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
		value, valueErr := Print(source(text), lookup)
		claimsErr := Statement{Claim, source(text)}.Test(lookup).Err()
		formulaErr := Statement{Formula, source(text)}.Test(lookup).Err()
		for _, err := range []error{valueErr, claimsErr, formulaErr} {
			if err != nil && !located.MatchString(err.Error()) {
				t.Fatalf("a fault without a place: %v", err)
			}
		}
		if x, ok := value.Exact.(*big.Int); ok && !value.Binary && len(value.Arithmetic) < 1000 {
			if v := testClaims(source(fmt.Sprintf("%s = %v", text, x)), lookup, false); v.Held != 1 {
				t.Fatalf("it is %v, but not as a claim: %v", x, v.Err())
			}
		} else if len(value.Arithmetic) > mostDigits+10 {
			t.Fatalf("a number of %d digits", len(value.Arithmetic))
		}
	})
}

func TestWordsAgreeWithTheirNumber(t *testing.T) {
	for text, want := range map[string]string{
		"g.n stones": "6 stones", "g.p - 2 other piles": "1 other pile", "g.n / 6 stone is/stones are": "1 stone is",
		"0 * (g.n) Stein/Steine": "0 Steine", "g.winner wins": "only a number", "g.n + stones": "is not a whole number", "g.n pile": "is not a whole number",
	} {
		if value, err := Print(source(text), lookup); err == nil && value.Text != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %q, %v", text, value.Text, err)
		}
	}
}
