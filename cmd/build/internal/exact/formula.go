package exact

import (
	"cmp"
	"errors"
	"math/big"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// Formula works out each comparison between two sides of plain arithmetic in some TeX that quotes a value.
// It returns the numbers that hold and that it left alone, and a fault for each that is false.
// A value that is missing is not its to report.
func Formula(tex *fault.Source, lookup Lookup) (held, alone int, err error) {
	if !Val.MatchString(tex.Text) {
		return 0, 0, nil
	}
	if len(tex.Text) > 4*mostLength {
		return 0, 0, tex.At(0).Errorf("this formula is far over the limit of %s characters; split it", number.Int(mostLength))
	}
	all := readTeX(tex, lookup)
	if err := checkTouching(tex, all); err != nil {
		return 0, 0, err
	}
	var errs []error
	if asserts(all) && !modulus.MatchString(tex.Text) {
		for _, chain := range statements(spellValues(all)) {
			chainHeld, err := checkChain(tex, chain, showsBinary(all))
			held, errs = held+chainHeld, append(errs, err)
		}
	}
	comparisons := slices.DeleteFunc(all, func(s symbol) bool { return relations[s.text] == "" })
	return held, len(comparisons) - held, errors.Join(errs...)
}

// relations gives the comparison that each sign makes. One that makes none here still ends a side.
var relations = table(map[string]string{
	`= ==`: "=", `\ne \neq ≠`: "!=", `< \lt`: "<", `> \gt`: ">",
	`<= \le \leq \leqslant ≤`: "<=", `>= \ge \geq \geqslant ≥`: ">=",
	`\approx ≈ \sim \ll \gg`: "",
})

// opposites gives the sign that \not makes of each comparison.
var opposites = map[string]string{"=": `\ne`, "<": `\ge`, ">": `\le`, "<=": ">", ">=": "<"}

func (s symbol) isRelation() bool {
	_, is := relations[s.text]
	return is
}

// checkChain works out a statement such as a = b < c.
func checkChain(tex *fault.Source, chain []symbol, binary bool) (held int, err error) {
	var errs []error
	var sign symbol
	var left *big.Rat
	var leftErr *mistake
	for start, end := 0, 0; end < len(chain); start = end + 1 {
		for end = start; end < len(chain) && !chain[end].isRelation(); {
			end++
		}
		right, rightErr := arithmetic(chain[start:end], binary, end == len(chain))
		switch err := cmp.Or(leftErr, rightErr); {
		case relations[sign.text] == "" || leftErr.doubtful() || rightErr.doubtful():
		case err != nil:
			errs = append(errs, err.in(tex))
		case holds(relations[sign.text], left.Cmp(right)):
			held++
		default:
			errs = append(errs, tex.At(sign.at).Errorf("this %s is false: its left side is %s, and its right side is %s; change the game, or this formula",
				sign.text, fraction(left), fraction(right)))
		}
		if left, leftErr = right, rightErr; end < len(chain) {
			sign = chain[end]
		}
	}
	return held, errors.Join(errs...)
}

// doubtful reports whether a side that has this mistake may yet be right.
func (m *mistake) doubtful() bool { return m != nil && (m.unreadable || m.error == errTooLarge) }

func fraction(x *big.Rat) string {
	if x.IsInt() {
		return inFull(x.Num())
	}
	return inFull(x.Num()) + "/" + inFull(x.Denom())
}
