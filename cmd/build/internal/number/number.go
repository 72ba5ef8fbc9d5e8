// Package number writes exact integers for people: in full up to 15 digits (2,031,120),
// and to three figures beyond that (7.64 × 10^612). static/js/words.js does the same in the browser.
package number

import (
	"fmt"
	"html/template"
	"math"
	"math/big"
	"strconv"
	"strings"
)

const maxFullDigits = 15

// Text writes x as plain text.
func Text(x *big.Int) string { return write(x, ",", "%s × 10^%d") }

// Plain writes x without thousands separators, for a place where commas separate piles.
func Plain(x *big.Int) string { return write(x, "", "%s × 10^%d") }

// Int is Text for an int.
func Int(n int) string { return Text(big.NewInt(int64(n))) }

// HTML writes x for a page.
func HTML(x *big.Int) template.HTML { return template.HTML(write(x, ",", powerHTML)) }

// PlainHTML is Plain for a page.
func PlainHTML(x *big.Int) template.HTML { return template.HTML(write(x, "", powerHTML)) }

// TeX writes x for a formula.
func TeX(x *big.Int) string { return write(x, "{,}", powerTeX) }

// PlainTeX is Plain for a formula.
func PlainTeX(x *big.Int) string { return write(x, "", powerTeX) }

const (
	// By that class, the style sheet has a screen reader say “to the power”, and page/copy.js copies a caret.
	powerHTML = "%s\u00a0×\u00a010" + `<sup class="power">%d</sup>`
	powerTeX  = `%s \times 10^{%d}`
)

// Count writes n with its noun, as in "1 move" and "3,776 moves".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Int(n) + " " + noun
}

func write(x *big.Int, separator, power string) string {
	if x.Sign() < 0 {
		return "-" + write(new(big.Int).Neg(x), separator, power)
	}
	digits := x.String()
	if len(digits) <= maxFullDigits {
		return strings.Join(Groups(digits, 3), separator)
	}
	rounded := Round(digits)
	return fmt.Sprintf(power, rounded[:1]+"."+rounded[1:3], len(rounded)-1)
}

// Round returns the digits of a long number to three figures, with zeros in place of the rest.
func Round(digits string) string {
	lead, _ := strconv.Atoi(digits[:4])
	return strconv.Itoa((lead+5)/10) + strings.Repeat("0", len(digits)-3)
}

// Groups cuts digits into groups of a size, counted from the right.
func Groups(digits string, size int) []string {
	var groups []string
	for end := (len(digits)-1)%size + 1; digits != ""; end = size {
		groups, digits = append(groups, digits[:end]), digits[end:]
	}
	return groups
}

// Rounds reports whether x is too long to be written in full.
func Rounds(x *big.Int) bool { return Digits(new(big.Int).Abs(x)) > maxFullDigits }

// Digits returns the length of x in decimal.
func Digits(x *big.Int) int { return len(x.String()) }

// Log10 returns the logarithm of x, which may be far too large for a float64. That of 0 is -Inf.
func Log10(x *big.Int) float64 {
	shift := max(0, x.BitLen()-60)
	top := new(big.Int).Rsh(x, uint(shift)).Int64()
	return math.Log10(float64(top)) + float64(shift)*math.Log10(2)
}
