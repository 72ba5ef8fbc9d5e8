package exact

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

const (
	mostLength = 4000 // This limits an expression, in bytes.
	mostDepth  = 64
	mostDigits = 100_000
	mostBits   = mostDigits * 3322 / 1000
)

// A token is a number, or one of + - * / ^ ⊕ ( ). Only formulas have ⊕.
type token struct {
	sign   rune // It is 0 for a number.
	number *big.Rat
	at     int
	whole  bool // If this is a division, a remainder is a mistake.
}

// A mistake is why some text has no value.
type mistake struct {
	error
	at         int
	unreadable bool // The text is not in the language. Otherwise it can be read, but has no answer.
	constant   bool // It is in arithmetic that uses no game, so no other game would mend it.
}

func (m *mistake) Unwrap() error { return m.error }

func unreadable(at int, format string, args ...any) *mistake {
	return &mistake{error: fmt.Errorf(format, args...), at: at, unreadable: true}
}

// in places the mistake in its file.
func (m *mistake) in(source *fault.Source) error { return source.At(m.at).Locate(m.error) }

var errTooLarge = fmt.Errorf("this comes to more than %s digits, which is the limit; use smaller numbers", number.Int(mostDigits))

// An evaluator reads tokens from left to right, one method for each level of precedence.
type evaluator struct {
	tokens []token
	end    int // This is the offset after the last token.
	depth  int
}

func evaluate(tokens []token, end int) (*big.Rat, *mistake) {
	e := &evaluator{tokens: tokens, end: end}
	x, err := e.sum()
	if err == nil && len(e.tokens) > 0 {
		return nil, unreadable(e.at(), "expected +, -, *, / or ^ here, or the end")
	}
	return x, err
}

func (e *evaluator) at() int {
	if len(e.tokens) == 0 {
		return e.end
	}
	return e.tokens[0].at
}

// take passes over the next token if it is one of some signs.
func (e *evaluator) take(signs string) (sign token, ok bool) {
	if len(e.tokens) == 0 || !strings.ContainsRune(signs, e.tokens[0].sign) {
		return token{}, false
	}
	sign, e.tokens = e.tokens[0], e.tokens[1:]
	return sign, true
}

// chain works out operands joined by some signs.
func (e *evaluator) chain(signs string, operand func() (*big.Rat, *mistake)) (*big.Rat, *mistake) {
	x, err := operand()
	for previous := rune(0); err == nil; {
		sign, ok := e.take(signs)
		if !ok {
			break
		}
		if previous != 0 && (previous == '⊕') != (sign.sign == '⊕') {
			return nil, unreadable(sign.at, "nobody agrees whether + or ⊕ comes first")
		}
		previous = sign.sign
		var y *big.Rat
		if y, err = operand(); err == nil {
			x, err = apply(sign, x, y)
		}
	}
	return x, err
}

func (e *evaluator) sum() (*big.Rat, *mistake)     { return e.chain("+-⊕", e.product) }
func (e *evaluator) product() (*big.Rat, *mistake) { return e.chain("*/", e.power) }

func (e *evaluator) power() (*big.Rat, *mistake) {
	e.depth++
	defer func() { e.depth-- }()
	if e.depth > mostDepth {
		return nil, unreadable(e.at(), "this is nested more than %d deep, which is the limit", mostDepth)
	}
	x := new(big.Rat)
	sign, ok := e.take("-")
	if !ok {
		var err *mistake
		if x, err = e.atom(); err != nil {
			return nil, err
		}
		if sign, ok = e.take("^"); !ok {
			return x, nil
		}
	}
	y, err := e.power()
	if err != nil {
		return nil, err
	}
	return apply(sign, x, y)
}

func (e *evaluator) atom() (*big.Rat, *mistake) {
	if len(e.tokens) > 0 && e.tokens[0].number != nil {
		x := e.tokens[0].number
		e.tokens = e.tokens[1:]
		return x, nil
	}
	open, ok := e.take("(")
	if !ok {
		return nil, unreadable(e.at(), "expected a number, a value or a bracket here")
	}
	x, err := e.sum()
	if _, closed := e.take(")"); err == nil && !closed {
		return nil, unreadable(open.at, "this bracket is not closed")
	}
	return x, err
}

func bits(x *big.Rat) int { return max(x.Num().BitLen(), x.Denom().BitLen()) }

// apply checks the size of a result before it pays for it.
func apply(sign token, x, y *big.Rat) (*big.Rat, *mistake) {
	if sign.sign == '^' {
		return raise(sign.at, x, y)
	}
	multiplies := sign.sign == '*' || !x.IsInt() || !y.IsInt() // Even a sum of fractions multiplies their parts.
	if multiplies && bits(x)+bits(y) > mostBits {
		return nil, &mistake{error: errTooLarge, at: sign.at}
	}
	switch sign.sign {
	case '+':
		return new(big.Rat).Add(x, y), nil
	case '-':
		return new(big.Rat).Sub(x, y), nil
	case '*':
		return new(big.Rat).Mul(x, y), nil
	case '/':
		return divide(sign, x, y)
	case '⊕':
		return nimSum(sign.at, x, y)
	}
	return nil, unreadable(sign.at, "%c cannot stand between two numbers", sign.sign)
}

func nimSum(at int, x, y *big.Rat) (*big.Rat, *mistake) {
	if !x.IsInt() || !y.IsInt() || x.Sign() < 0 || y.Sign() < 0 {
		return nil, unreadable(at, "⊕ takes whole numbers")
	}
	return new(big.Rat).SetInt(new(big.Int).Xor(x.Num(), y.Num())), nil
}

func divide(sign token, x, y *big.Rat) (*big.Rat, *mistake) {
	if y.Sign() == 0 {
		return nil, &mistake{error: errors.New("this divides by 0"), at: sign.at}
	}
	quotient := new(big.Rat).Quo(x, y)
	if sign.whole && !quotient.IsInt() {
		return nil, &mistake{error: fmt.Errorf("%s / %s leaves a remainder", fraction(x), fraction(y)), at: sign.at}
	}
	return quotient, nil
}

func raise(at int, x, y *big.Rat) (*big.Rat, *mistake) {
	if !y.IsInt() || y.Sign() < 0 && x.Sign() == 0 {
		return nil, unreadable(at, "this power has no exact value")
	}
	times := new(big.Int).Abs(y.Num())
	if bits(x) > 1 { // The powers of 0, 1 and -1 never grow.
		digits := max(number.Log10(new(big.Int).Abs(x.Num())), number.Log10(x.Denom()))
		if !times.IsInt64() || digits*float64(times.Int64()) > mostDigits {
			return nil, &mistake{error: errTooLarge, at: at}
		}
	}
	power := new(big.Rat).SetFrac(new(big.Int).Exp(x.Num(), times, nil), new(big.Int).Exp(x.Denom(), times, nil))
	if y.Sign() < 0 {
		power.Inv(power)
	}
	return power, nil
}
