package exact

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// A long number prints to three figures, and a formula must be true as it is printed too.

func isRounded(s symbol) bool {
	return s.printed != "" || slices.ContainsFunc(s.args, func(arg []symbol) bool { return slices.ContainsFunc(arg, isRounded) })
}

// asPrinted puts in each rounded value's place the number that a reader sees.
func asPrinted(all []symbol) []symbol {
	all = slices.Clone(all)
	for i, s := range all {
		all[i].text = cmp.Or(s.printed, s.text)
		all[i].args = nil
		for _, arg := range s.args {
			all[i].args = append(all[i].args, asPrinted(arg))
		}
	}
	return all
}

// checkPrinted takes a comparison that holds exactly, and its two sides as they are printed.
// It refuses one that rounding has made false, unless ≈ can take the place of its =.
func checkPrinted(tex *fault.Source, sign symbol, left, right *big.Rat) error {
	if holds(relations[sign.text], left.Cmp(right)) || relations[sign.text] == "=" && areClose(left, right) {
		return nil
	}
	return tex.At(sign.at).Errorf("with its numbers rounded to three figures, this %s would read as false; "+
		`work the difference out inside one \val, as in \val{g.measure - g.measure@1} > 0`, sign.text)
}

// areClose reports whether two numbers differ by no more than a few roundings can explain.
func areClose(x, y *big.Rat) bool {
	gap := new(big.Rat).Sub(x, y)
	allowed := new(big.Rat).Mul(x, big.NewRat(1, 40))
	return gap.Abs(gap).Cmp(allowed.Abs(allowed)) <= 0
}

// withoutWords puts a wide space in place of words, and of each command that is not known.
// Those may change what a formula claims, but they cannot excuse what rounding does to it.
func withoutWords(all []symbol) []symbol {
	all = slices.Clone(all)
	for i, s := range all {
		if s.text == `\text` || s.text[0] == '\\' && !s.familiar() {
			all[i] = symbol{text: `\quad`, at: s.at}
		}
	}
	return all
}
