package input

import (
	"errors"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

const integerPattern = `(\d+(?:_\d+)*)(?: *\^ *(\d+(?:_\d+)*))?`

var (
	wholeInteger = regexp.MustCompile(`^\+?` + integerPattern + `$`)
	thousands    = regexp.MustCompile(`^[1-9]\d{0,2}(?:[,\x{a0}\x{202f}\x{2009} ]\d{3})+$`)
	notDigit     = regexp.MustCompile(`\D`)
	errTooLong   = errors.New("too many digits")
)

// Integer reads one whole number of any length that a game can reach, such as 10, 1_000 or 2^64.
// Since it is one number, 1,000 is a thousand.
func (n Node) Integer() (*big.Int, error) {
	const maxDigits = 30_000
	text, err := n.Text()
	if err != nil {
		return nil, err
	}
	if text == "" {
		return nil, n.Errorf("%s has no value; give a whole number", n.Key)
	}
	if thousands.MatchString(text) {
		text = notDigit.ReplaceAllString(text, "")
	}
	parts := wholeInteger.FindStringSubmatch(text)
	if parts == nil {
		return nil, n.Errorf("%s takes a whole number, 0 or more, and %v is not one", n.Key, n)
	}
	x, err := power(parts[1], parts[2], maxDigits)
	if err != nil {
		return nil, n.Errorf("%s has more than %s digits, which is the limit", n.Key, number.Int(maxDigits))
	}
	return x, nil
}

// Int reads a whole number from least to most. If the node is missing it returns otherwise.
func (n Node) Int(least, most, otherwise int) (int, error) {
	if !n.Given() {
		return otherwise, nil
	}
	unsigned := *n.yaml
	var negative bool
	unsigned.Value, negative = strings.CutPrefix(unsigned.Value, "-")
	x, err := n.child(n.Key, &unsigned).Integer()
	if err == nil && negative {
		x.Neg(x)
	}
	if err != nil || x.Cmp(big.NewInt(int64(least))) < 0 || x.Cmp(big.NewInt(int64(most))) > 0 {
		return otherwise, n.Errorf("%s takes a whole number from %s to %s, and %v is not one", n.Key, number.Int(least), number.Int(most), n)
	}
	return int(x.Int64()), nil
}

var fraction = regexp.MustCompile(`^[-+]?\d{0,15}\.\d{1,15}$`)

// Decimal reads a number such as 3, -1 or 2.5. If the node is missing it returns otherwise.
func (n Node) Decimal(otherwise float64) (float64, error) {
	const most = 1_000_000_000
	if !n.Given() {
		return otherwise, nil
	}
	if text, _ := n.Text(); fraction.MatchString(text) {
		return strconv.ParseFloat(text, 64)
	}
	whole, err := n.Int(-most, most, 0)
	if err != nil {
		return otherwise, n.Errorf("%s takes a number such as 2 or 2.5, up to a billion, and %v is not one", n.Key, n)
	}
	return float64(whole), nil
}

// power returns base^exponent, or the base if exponent is "". It checks the size before it pays.
func power(base, exponent string, maxDigits int) (*big.Int, error) {
	x, err := decimal(base, maxDigits)
	if err != nil || exponent == "" {
		return x, err
	}
	e, err := decimal(exponent, 9)
	if err != nil || x.Sign() > 0 && number.Log10(x)*float64(e.Int64()) > float64(maxDigits+1) {
		return nil, errTooLong
	}
	if number.Digits(x.Exp(x, e, nil)) > maxDigits {
		return nil, errTooLong
	}
	return x, nil
}

func decimal(digits string, maxDigits int) (*big.Int, error) {
	digits = strings.TrimLeft(strings.ReplaceAll(digits, "_", ""), "0")
	if len(digits) > maxDigits {
		return nil, errTooLong
	}
	x, _ := new(big.Int).SetString("0"+digits, 10) // The pattern lets only digits through.
	return x, nil
}
