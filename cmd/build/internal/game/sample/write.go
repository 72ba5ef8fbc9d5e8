package sample

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/engine"
)

// Endings lists what may follow a value's name and a dot.
var Endings = []string{"digits", "binary", "both", "powers", "sum", "plain", "xor", "words"}

var errTooManyBits = errors.New("this has more than 64 binary digits, too many for a line; show it in a binary figure")

// The next two return an error, which is always nil, so that each line in the tables of values is one call.

func whole(x *big.Int) (exact.Value, error) { return exact.Whole(x), nil }

func count(n int) (exact.Value, error) { return whole(big.NewInt(int64(n))) }

// listed writes some numbers as a sentence would: "0, 2 and 4". A claim compares them as it does piles.
func listed(numbers []int) exact.Value {
	text := strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
	if last := strings.LastIndex(text, ", "); last >= 0 {
		text = text[:last] + " and" + text[last+1:]
	}
	return exact.Value{Exact: engine.Of(numbers...), Text: text, HTML: template.HTML(text), TeX: `\text{` + text + `}`}
}

const unfinished = "unfinished"

// outcomes are what a player's name may be compared with.
var outcomes = []string{engine.Alpha.String(), engine.Beta.String(), unfinished}

func player(p engine.Player) (exact.Value, error) {
	value := word(p.String(), outcomes)
	value.HTML = PlayerHTML(p)
	return value, nil
}

func word(name string, among []string) exact.Value {
	return exact.Value{Exact: exact.Word{Name: name, Among: among}, Text: name, HTML: template.HTML(name), TeX: `\text{` + name + `}`}
}

// with returns the value as an ending asks for it.
func with(v exact.Value, ending string) (exact.Value, error) {
	x, isNumber := v.Exact.(*big.Int)
	pos, isPiles := v.Exact.(engine.Position)
	plan, isStrategy := strategies[v.Text]
	switch {
	case ending == "":
		return v, nil
	case isNumber && ending == "plain":
		return plain(x), nil
	case isNumber && ending == "digits":
		return count(number.Digits(x))
	case isNumber && slices.Contains([]string{"binary", "both", "powers", "sum"}, ending) && x.BitLen() > 64:
		return exact.Value{}, errTooManyBits
	case isNumber && ending == "both" && x.BitLen() > 1:
		both := binary(x, x.Text(2))
		gloss := fmt.Sprint(", which is ", x)
		both.Text = both.Text + gloss
		both.HTML = both.HTML + template.HTML(gloss)
		both.TeX = both.TeX + `\text{` + gloss + `}`
		return both, nil
	case isNumber && ending == "sum" && bits.OnesCount64(x.Uint64()) > 1:
		sum := fmt.Sprint(powers(x.Uint64()), " = ", x)
		return exact.Value{Exact: x, Text: sum, HTML: template.HTML(sum), TeX: sum, Arithmetic: sum}, nil
	case isNumber && (ending == "both" || ending == "sum"): // The long form would only say the same number twice.
		return plain(x), nil
	case isNumber && ending == "binary":
		return binary(x, x.Text(2)), nil
	case isNumber && ending == "powers":
		sum := powers(x.Uint64())
		return exact.Value{Exact: x, Text: sum, HTML: template.HTML(sum), TeX: sum, Arithmetic: sum}, nil
	case isPiles && ending == "binary":
		return binaryPiles(pos)
	case isPiles && ending == "xor" && number.Rounds(LargestPile(pos)):
		return exact.Value{}, errors.New("these piles would print rounded, and a nim-sum depends on every digit; show them in a binary figure")
	case isPiles && ending == "xor":
		return xorPiles(pos), nil
	case isStrategy && ending == "words":
		value := word(plan.words, nil)
		value.Exact = v.Exact
		return value, nil
	case slices.Contains(Endings, ending):
		return exact.Value{}, exact.Misnamed{Err: fmt.Errorf(".%s does not go with this value; "+
			".xor follows piles, .binary follows piles or a number, .words follows a strategy, and the others follow a number", ending)}
	}
	return exact.Value{}, exact.Misnamed{Err: fault.Unknown("ending", ending, Endings)}
}

// binary sets a number, or a list of them, in a typewriter's face, so that it cannot be taken for decimal.
func binary(fact any, digits string) exact.Value {
	html := "<code>" + strings.ReplaceAll(digits, ", ", "</code>, <code>") + "</code>"
	return exact.Value{Exact: fact, Binary: true, Text: digits, HTML: template.HTML(html), TeX: `\mathtt{` + digits + `}`}
}

func plain(x *big.Int) exact.Value {
	return exact.Value{Exact: x, Rounded: number.Rounds(x), Text: number.Plain(x), HTML: number.PlainHTML(x), TeX: number.PlainTeX(x), Arithmetic: x.String()}
}

// powers writes x as a sum of different powers of two, as in "16 + 4 + 1".
func powers(x uint64) string {
	var terms []string
	for power := uint64(1) << 63; power > 0; power >>= 1 {
		if x&power != 0 {
			terms = append(terms, fmt.Sprint(power))
		}
	}
	return cmp.Or(strings.Join(terms, " + "), "0")
}

// binaryPiles writes a few small piles in binary, all to the same length.
func binaryPiles(pos engine.Position) (exact.Value, error) {
	width := LargestPile(pos).BitLen()
	if width*pos.Len() > 64 {
		return exact.Value{}, errTooManyBits
	}
	var rows []string
	for _, pile := range pos.Piles() {
		rows = append(rows, fmt.Sprintf("%0*b", width, pile))
	}
	return binary(pos, strings.Join(rows, ", ")), nil
}

// xorPiles writes a nim-sum as a sum. Only its ends can touch the rest of a formula, so the piles between are added up.
func xorPiles(pos engine.Position) exact.Value {
	value := joinPiles(pos, " ⊕ ", ` \oplus `, `\cdots`)
	first, last := pos.Pile(0), pos.Pile(pos.Len()-1)
	if value.Exact, value.Arithmetic = pos.NimSum(), first.String(); pos.Len() > 1 {
		between := new(big.Int).Xor(first, last)
		value.Arithmetic = fmt.Sprintf(`%v \oplus %v \oplus %v`, first, between.Xor(between, pos.NimSum()), last)
	}
	return value
}

// PlayerHTML writes a player's name in that player's colour.
func PlayerHTML(player engine.Player) template.HTML {
	return template.HTML(fmt.Sprintf(`<span class="%s">%s</span>`, strings.ToLower(player.String()), player))
}

// PileList writes a position's piles, as "2, 0, 6" or "1, 2, …, 2015".
func PileList(pos engine.Position) exact.Value { return joinPiles(pos, ", ", ", ", `\ldots`) }

func joinPiles(pos engine.Position, between, betweenTeX, dotsTeX string) exact.Value {
	const mostListed = 12
	dots := exact.Value{Text: "…", HTML: "…", TeX: dotsTeX}
	size := func(i int) exact.Value { return plain(pos.Pile(i)) }
	var items []exact.Value
	var count string
	switch {
	case pos.Len() > 7 && Consecutive(pos):
		items = []exact.Value{size(0), size(1), dots, size(pos.Len() - 1)}
	case pos.Len() <= mostListed:
		for i := range pos.Len() {
			items = append(items, size(i))
		}
	default:
		items = []exact.Value{size(0), size(1), size(2), dots, size(pos.Len() - 1)}
		if step := new(big.Int).Sub(pos.Pile(1), pos.Pile(0)); step.Sign() == 0 || !inSteps(pos, step) {
			count = " (" + number.Count(pos.Len(), "pile") + ")" // No pattern says how much the dots hide.
		}
	}
	var text, html, tex []string
	for _, item := range items {
		text, html, tex = append(text, item.Text), append(html, string(item.HTML)), append(tex, item.TeX)
	}
	list := exact.Value{
		Exact: pos, Text: strings.Join(text, between) + count,
		HTML: template.HTML(strings.Join(html, between) + count), TeX: strings.Join(tex, betweenTeX),
	}
	if count != "" {
		list.TeX += `\text{` + count + `}`
	}
	if len(list.Text) <= 20 { // A short position reads as one word.
		list.HTML = `<span class="unbroken">` + list.HTML + `</span>`
	}
	return list
}

// Consecutive reports whether each pile holds one stone more than the pile before it.
func Consecutive(pos engine.Position) bool { return inSteps(pos, big.NewInt(1)) }

func inSteps(pos engine.Position, step *big.Int) bool {
	want := pos.Pile(0)
	for i := 1; i < pos.Len(); i++ {
		if pos.Pile(i).Cmp(want.Add(want, step)) != 0 {
			return false
		}
	}
	return true
}
