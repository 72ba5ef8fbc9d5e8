package exact

import (
	"cmp"
	"errors"
	"iter"
	"math/big"
	"regexp"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// Formula works out each comparison between two sides of plain arithmetic in some TeX, and returns the
// number that hold. A false one is a warning. Whatever is not plain arithmetic is left alone.
func Formula(tex *fault.Source) (held int, err error) {
	var errs []error
	var left []symbol
	var sign symbol
	for right, next := range sides(symbols(tex.Text)) {
		if relations[sign.text] != "" {
			ok, err := checkRelation(tex, left, sign, right)
			if errs = append(errs, err); ok {
				held++
			}
		}
		left, sign = right, next
	}
	return held, errors.Join(errs...)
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
	`\quad`: "", `\qquad`: "", `;`: "", `\\`: "", `&`: "",
}

// A symbol is a TeX command, a run of digits, or any other character.
type symbol struct {
	text string
	at   int
}

var (
	// unseen is what changes only a formula's look.
	unseen = `\s+|~|\\[,;:! ]|\\(?:begin|end|label|tag\*?)\{[^}]*\}|\\(?:left|right|[bB]igg?[lr]?|displaystyle|nonumber|notag)\b`
	// A number's digits may be grouped, as in 2{,}031{,}120.
	texSymbol = regexp.MustCompile(`(` + unseen + `)|[1-9]\d{0,2}(?:(?:\{,\}|\\,|,)\d{3})+\b|\d+|\\[A-Za-z]+|\\?(?s:.)`)
	notDigit  = regexp.MustCompile(`\D`)
)

// symbols splits TeX up, without the alignment in the middle of a chain or a sum.
func symbols(tex string) (all []symbol) {
	for _, match := range texSymbol.FindAllStringSubmatchIndex(tex, -1) {
		if match[2] >= 0 {
			continue
		}
		s := symbol{tex[match[0]:match[1]], match[0]}
		if relations[s.text] != "" || operators[s.text] != 0 {
			for len(all) > 0 && slices.Contains([]string{`&`, `\\`, `\quad`, `\qquad`}, all[len(all)-1].text) && (s.text != "-" || all[len(all)-1].text != `\\`) {
				all = all[:len(all)-1]
			}
		}
		if s.text != "&" || len(all) > 0 && relations[all[len(all)-1].text] == "" {
			all = append(all, s)
		}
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
