package exact

import (
	"cmp"
	"errors"
	"math/big"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// testFormula works out each value in some TeX, and each comparison between two sides of plain arithmetic.
func testFormula(tex *fault.Source, lookup Lookup) (v Verdict) {
	if len(tex.Text) > 4*mostLength {
		return Verdict{Unfixable: tex.At(0).Errorf("this formula is far over the limit of %s characters; split it", number.Int(mostLength))}
	}
	all := readTeX(tex, lookup, &v)
	if v.Unfixable = errors.Join(v.Unfixable, checkTouching(tex, all)); !v.Sound() {
		return v
	}
	all = withoutUnits(all)
	v.hedged = !asserts(all) || remark.MatchString(tex.Text)
	plain := all
	if v.hedged {
		plain = withoutWords(all)
	}
	if asserts(plain) {
		for _, chain := range chains(spellValues(plain)) {
			v.checkChain(tex, chain, showsBinary(all))
		}
	}
	v.LeftAlone = len(slices.DeleteFunc(all, func(s symbol) bool { return relations[s.text] == "" })) - v.Held
	return v
}

// relations gives the comparison that each sign makes. A sign that cannot be checked is listed too, since it still ends a side.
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

// A formulaSide is what stands between two relations, worked out exactly and as it is printed.
type formulaSide struct {
	exact, printed *big.Rat
	rounded        bool
	err            *mistake
}

func workOut(symbols []symbol, binary, first, last bool) (side formulaSide) {
	side.exact, side.err = arithmetic(symbols, binary, first, last)
	side.printed, side.rounded = side.exact, slices.ContainsFunc(symbols, isRounded)
	if side.rounded && side.err == nil {
		side.printed, side.err = arithmetic(asPrinted(symbols), binary, first, last)
	}
	return side
}

// checkChain works out a statement such as a = b < c.
func (v *Verdict) checkChain(tex *fault.Source, chain []symbol, binary bool) {
	var sign symbol
	var left formulaSide
	for start, end := 0, 0; end < len(chain); start = end + 1 {
		for end = start; end < len(chain) && !chain[end].isRelation(); {
			end++
		}
		right := workOut(chain[start:end], binary, start == 0, end == len(chain))
		if relations[sign.text] != "" {
			v.checkComparison(tex, left, sign, right)
		}
		if left = right; end < len(chain) {
			sign = chain[end]
		}
	}
}

func (v *Verdict) checkComparison(tex *fault.Source, left formulaSide, sign symbol, right formulaSide) {
	workedOut := left.err == nil && right.err == nil
	if v.hedged && workedOut && !holds(relations[sign.text], left.exact.Cmp(right.exact)) {
		return // The words around it may say that it is false.
	}
	printsAlike := workedOut && left.printed.Cmp(right.printed) == 0
	if relations[sign.text] == "=" && (left.rounded || right.rounded) && !printsAlike {
		v.roughSigns = append(v.roughSigns, sign)
	}
	switch err := cmp.Or(left.err, right.err); {
	case left.err.doubtful() || right.err.doubtful() || v.hedged && !workedOut:
	case err != nil:
		v.add(err, tex)
	case !holds(relations[sign.text], left.exact.Cmp(right.exact)):
		v.False = append(v.False, tex.At(sign.at).Errorf("this %s is false: its left side is %s, and its right side is %s",
			sign.text, fraction(left.exact), fraction(right.exact)))
	default:
		if err := checkPrinted(tex, sign, left.printed, right.printed); err != nil {
			v.False = append(v.False, err)
		} else if !v.hedged {
			v.Held++
		}
	}
}

// doubtful reports whether a side that has this mistake may yet be right.
func (m *mistake) doubtful() bool { return m != nil && (m.unreadable || m.error == errTooLarge) }

func fraction(x *big.Rat) string {
	if x.IsInt() {
		return inFull(x.Num())
	}
	return inFull(x.Num()) + "/" + inFull(x.Denom())
}
