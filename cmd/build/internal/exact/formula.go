package exact

import (
	"cmp"
	"errors"
	"iter"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// Formula works out each comparison between two sides of plain arithmetic in some TeX, and returns the
// number that hold. A false one is a warning. Whatever is not plain arithmetic is left alone.
func Formula(tex *fault.Source) (held int, err error) {
	var errs []error
	var left []symbol
	var sign symbol
	if modulus.MatchString(tex.Text) { // which changes what = means, however far off it stands
		return 0, nil
	}
	binary := strings.Contains(tex.Text, binaryMark)
	for right, next := range sides(symbols(tex.Text)) {
		if relations[sign.text] != "" && !(binary && couldBeBinary(left) && couldBeBinary(right)) {
			ok, err := checkRelation(tex, left, sign, right)
			if errs = append(errs, err); ok {
				held++
			}
		}
		left, sign = right, next
	}
	return held, errors.Join(errs...)
}

const binaryMark = `\bits `

// InFormula writes a value for Formula to read. One that is not arithmetic becomes a word, so that its side is left alone.
func (v Value) InFormula() string {
	if v.Binary {
		return binaryMark
	}
	return cmp.Or(v.Sum, "x")
}

func couldBeBinary(side []symbol) bool {
	return !slices.ContainsFunc(side, func(s symbol) bool { return strings.ContainsAny(s.text, "23456789") })
}

func checkRelation(tex *fault.Source, left []symbol, sign symbol, right []symbol) (held bool, err error) {
	x, leftErr := arithmetic(left)
	y, rightErr := arithmetic(right)
	switch err := cmp.Or(leftErr, rightErr); {
	case leftErr != nil && leftErr.unreadable || rightErr != nil && rightErr.unreadable:
		return false, nil
	case err != nil:
		return false, tex.At(err.at).Warnf("this formula cannot be checked: %v", err)
	case holds(relations[sign.text], x.Cmp(y)):
		return true, nil
	}
	return false, tex.At(sign.at).Warnf("this %s is false: its left side is %s, and its right side is %s; change the game, or this formula",
		sign.text, fraction(x), fraction(y))
}

func fraction(x *big.Rat) string {
	if x.IsInt() {
		return number.Text(x.Num())
	}
	return number.Text(x.Num()) + "/" + number.Text(x.Denom())
}

// relations gives the comparison that each sign makes. One that makes none here still ends a side.
var relations = map[string]string{
	`=`: "=", `\ne`: "!=", `\neq`: "!=", `≠`: "!=", `<`: "<", `\lt`: "<", `>`: ">", `\gt`: ">",
	`\le`: "<=", `\leq`: "<=", `\leqslant`: "<=", `≤`: "<=", `\ge`: ">=", `\geq`: ">=", `\geqslant`: ">=", `≥`: ">=",

	`\approx`: "", `\equiv`: "", `\sim`: "", `\to`: "", `\mapsto`: "", `\implies`: "", `\Rightarrow`: "", `\iff`: "", `\Leftrightarrow`: "",
	`\Longrightarrow`: "", `\quad`: "", `\qquad`: "", `;`: "", `\\`: "", `&`: "",
}

// A symbol is a TeX command, a run of digits, or any other character.
type symbol struct {
	text string
	at   int
}

var (
	// unseen is what changes only a formula's look.
	unseen = `\s+|~|\\[,;:! ]|\\(?:begin\{array\}|begin|end|label|tag\*?)\{[^}]*\}|` +
		`\\(?:left|right|[bB]igg?[lr]?|displaystyle|nonumber|notag|boxed|mathbf)\b`
	// A number's digits may be grouped, as in 2{,}031{,}120.
	texSymbol = regexp.MustCompile(`(` + unseen + `)|[1-9]\d{0,2}(?:(?:\{,\}|\\,|,)\d{3})+\b|\d+|\\[A-Za-z]+|\\\\\[[^]]*\]|\\?(?s:.)`)
	modulus   = regexp.MustCompile(`(?:\b|\\p)mod\b`)
	notDigit  = regexp.MustCompile(`\D`)
)

// symbols splits TeX up, without the alignment in the middle of a chain or a sum.
func symbols(tex string) (all []symbol) {
	var gap []symbol // the alignment since the last symbol that shows
	for _, match := range texSymbol.FindAllStringSubmatchIndex(tex, -1) {
		if match[2] >= 0 {
			continue
		}
		s := symbol{tex[match[0]:match[1]], match[0]}
		if strings.HasPrefix(s.text, `\\`) { // perhaps with a height, as in \\[2pt]
			s.text = `\\`
		}
		if slices.Contains([]string{`&`, `\\`, `\quad`, `\qquad`}, s.text) {
			gap = append(gap, s)
			continue
		}
		switch {
		case len(all) == 0 || joins(all[len(all)-1]):
		case s.text == "-" && has(gap, `\\`) && !has(gap, `\quad`) && !has(gap, `\qquad`):
			all = append(all, symbol{"x", s.at}) // the row may go on with the sum or start afresh, so neither is checked
		case !joins(s):
			all = append(all, gap...)
		}
		all, gap = append(all, s), nil
	}
	return unwrapped(all)
}

func joins(s symbol) bool { return relations[s.text] != "" || operators[s.text] != 0 }

func has(all []symbol, text string) bool {
	return slices.ContainsFunc(all, func(s symbol) bool { return s.text == text })
}

// unwrapped takes off braces that hold a whole formula, as those of \boxed do.
func unwrapped(all []symbol) []symbol {
	depth := 0
	for i, s := range all {
		if depth += map[string]int{"{": 1, "}": -1}[s.text]; depth > 0 {
			continue
		}
		if rest := all[i+1:]; i > 0 && (len(rest) == 0 || len(rest) == 1 && strings.Contains(".,", rest[0].text)) {
			return all[1:i]
		}
		break
	}
	return all
}

// sides yields each stretch of a formula between relations, with the relation that ends it.
func sides(all []symbol) iter.Seq2[[]symbol, symbol] {
	return func(yield func([]symbol, symbol) bool) {
		start, depth := 0, 0
		var commas []int
		for i, s := range append(all, symbol{text: `\\`}) {
			_, ends := relations[s.text]
			switch {
			case s.text == "(" || s.text == "[" || s.text == "{" || s.text == `\{`:
				depth++
			case s.text == ")" || s.text == "]" || s.text == "}" || s.text == `\}`:
				depth--
			case depth == 0 && s.text == ",":
				commas = append(commas, i)
			case depth == 0 && ends:
				// In "a = 1, 2 = b" the comma parts two statements. In "1, 2 = b" it makes a list.
				between := start > 0 && relations[all[start-1].text] != "" && relations[s.text] != ""
				if between && len(commas) == 1 {
					if !yield(all[start:commas[0]], symbol{}) {
						return
					}
					start = commas[0] + 1
				}
				if !yield(all[start:i], s) {
					return
				}
				start, commas = i+1, nil
			}
		}
	}
}
