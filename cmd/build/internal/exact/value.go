// Package exact is the small language in which pages compute with their games: expressions, claims,
// conditions, and the arithmetic in formulas. All are worked out by one evaluator, with nothing rounded.
//
// A [Statement] is the way in (statement.go), and a [Value] is what a game supplies (value.go).
//
//   - expression.go turns an expression into tokens, and evaluate.go works tokens out.
//   - claim.go compares expressions, for claims and conditions. quote.go prints one among words.
//     remark.go finds a claim that has been mistyped as an ordinary comment.
//   - formula.go checks the comparisons in TeX. For that, symbol.go reads what the TeX shows, doubt.go decides whether
//     it states facts, layout.go parts it into chains of comparisons, and arithmetic.go turns each side into tokens.
//   - fill.go puts the values into a formula, and rounded.go keeps it true when they are printed to three figures.
package exact

import (
	"errors"
	"html/template"
	"math/big"
	"regexp"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// A Value is a fact about a game, or the result of an expression, written as text, as HTML and as TeX.
type Value struct {
	Exact   any  // It is a *big.Int, a Word, or an engine.Position that stands for its piles.
	Binary  bool // It is written in binary digits, so no arithmetic may use it.
	Rounded bool // It is written to three figures.

	Text       string
	HTML       template.HTML
	TeX        string
	Arithmetic string // This is the value as unrounded arithmetic, for checking a formula. It is "" if there is none.
}

// HasDigits reports whether the value prints as a number, or as several.
func (v Value) HasDigits() bool {
	_, isWord := v.Exact.(Word)
	return v.Exact != nil && !isWord
}

// A Word is one of a few names, such as a player's.
type Word struct {
	Name  string
	Among []string
}

// Whole returns the value of a whole number.
func Whole(x *big.Int) Value {
	return Value{Exact: x, Rounded: number.Rounds(x), Text: number.Text(x), HTML: number.HTML(x), TeX: number.TeX(x), Arithmetic: x.String()}
}

// A Lookup finds a value, as in ("puzzle", "n@2"). A value that comes with an error
// cannot be quoted, but a claim may still compare it.
type Lookup func(game, name string) (Value, error)

// Misnamed is a Lookup's error for a game or a value that does not exist.
type Misnamed struct {
	Err   error
	Stray bool // Neither the game nor the value exists, so the author may not have meant a value at all.
}

func (m Misnamed) Error() string { return m.Err.Error() }

// valueShape is game.name, then perhaps @move and .ending. The game's own name may hold dots.
var valueShape = regexp.MustCompile(`^([\pL\pN_][\pL\pM\pN_.-]*?)\.([A-Za-z][\w-]*(?:@[\w-]+)?(?:\.[A-Za-z]+)?(?:@\w+)?)$`)

// isValue reports whether some text has the shape of one value, and nothing else.
func isValue(text string) bool { return valueShape.MatchString(text) }

// mentions reports whether some text names a game's value, or plainly tries to.
func mentions(text string, lookup Lookup) bool {
	for _, word := range wordRun.FindAllString(text, mostLength) {
		if parts := valueShape.FindStringSubmatch(strings.TrimRight(word, ".-@")); parts != nil {
			_, err := lookup(parts[1], parts[2])
			if misnamed, _ := errors.AsType[Misnamed](err); !misnamed.Stray {
				return true
			}
		}
	}
	return false
}
