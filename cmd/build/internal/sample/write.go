package sample

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"math/big"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/engine"
)

// A Value is a fact about a game, written for a message, a page and a formula.
type Value struct {
	Exact any // a *big.Int, an engine.Player, or an engine.Position for its piles
	Text  string
	HTML  template.HTML
	TeX   string
}

// Endings lists what may follow a value's name and a dot.
var Endings = []string{"digits", "binary", "powers", "plain", "xor"}

var errTooManyBits = errors.New("this has more than 64 binary digits, too many for a line; show it in a binary figure")

// These three return an error, which is always nil, so that each line in the tables of values is one call.

func whole(x *big.Int) (Value, error) {
	return Value{x, number.Text(x), number.HTML(x), number.TeX(x)}, nil
}

func count(n int) (Value, error) { return whole(big.NewInt(int64(n))) }

func player(p engine.Player) (Value, error) {
	return Value{p, p.String(), PlayerHTML(p), `\text{` + p.String() + `}`}, nil
}

// with returns the value as an ending asks for it.
func (v Value) with(ending string) (Value, error) {
	x, isNumber := v.Exact.(*big.Int)
	pos, isPiles := v.Exact.(engine.Position)
	switch {
	case ending == "":
		return v, nil
	case isNumber && ending == "plain":
		return plain(x), nil
	case isNumber && ending == "digits":
		return count(number.Digits(x))
	case isNumber && (ending == "binary" || ending == "powers") && x.BitLen() > 64:
		return Value{}, errTooManyBits
	case isNumber && ending == "binary":
		return verbatim(x, x.Text(2)), nil
	case isNumber && ending == "powers":
		return verbatim(x, powers(x.Uint64())), nil
	case isPiles && ending == "binary":
		return binaryPiles(pos)
	case isPiles && ending == "xor":
		return joinPiles(pos, " ⊕ ", ` \oplus `, `\cdots`), nil
	case slices.Contains(Endings, ending):
		return Value{}, fmt.Errorf(".%s does not go with this value; "+
			".xor follows piles, .binary follows piles or a number, and the others follow a number", ending)
	}
	return Value{}, fault.Unknown("ending", ending, Endings)
}

// verbatim is a value that is written in the same way everywhere.
func verbatim(exact any, text string) Value { return Value{exact, text, template.HTML(text), text} }

func plain(x *big.Int) Value {
	return Value{x, number.Plain(x), number.PlainHTML(x), number.PlainTeX(x)}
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
func binaryPiles(pos engine.Position) (Value, error) {
	width := slices.MaxFunc(pos.Piles(), (*big.Int).Cmp).BitLen()
	if width*pos.Len() > 64 {
		return Value{}, errTooManyBits
	}
	var rows []string
	for _, pile := range pos.Piles() {
		rows = append(rows, fmt.Sprintf("%0*b", width, pile))
	}
	return verbatim(pos, strings.Join(rows, ", ")), nil
}

// PlayerHTML writes a player's name in that player's colour.
func PlayerHTML(player engine.Player) template.HTML {
	return template.HTML(fmt.Sprintf(`<span class="%s">%s</span>`, strings.ToLower(player.String()), player))
}

// PileList writes a position's piles, as "2, 0, 6" or "1, 2, …, 2015".
func PileList(pos engine.Position) Value { return joinPiles(pos, ", ", ", ", `\ldots`) }

func joinPiles(pos engine.Position, between, betweenTeX, dotsTeX string) Value {
	const mostListed = 12
	dots := Value{Text: "…", HTML: "…", TeX: dotsTeX}
	size := func(i int) Value { return plain(pos.Pile(i)) }
	var items []Value
	var count string
	switch {
	case pos.Len() > 7 && Consecutive(pos):
		items = []Value{size(0), size(1), dots, size(pos.Len() - 1)}
	case pos.Len() <= mostListed:
		for i := range pos.Len() {
			items = append(items, size(i))
		}
	default: // the dots hide no pattern, so say how much they hide
		items = []Value{size(0), size(1), size(2), dots, size(pos.Len() - 1)}
		count = " (" + number.Count(pos.Len(), "pile") + ")"
	}
	var text, html, tex []string
	for _, item := range items {
		text, html, tex = append(text, item.Text), append(html, string(item.HTML)), append(tex, item.TeX)
	}
	list := Value{pos, strings.Join(text, between) + count, template.HTML(strings.Join(html, between) + count), strings.Join(tex, betweenTeX)}
	if count != "" {
		list.TeX += `\text{` + count + `}`
	}
	if len(list.Text) <= 20 { // a short position reads as one word
		list.HTML = `<span class="unbroken">` + list.HTML + `</span>`
	}
	return list
}

// Consecutive reports whether each pile holds one stone more than the pile before it.
func Consecutive(pos engine.Position) bool {
	want := pos.Pile(0)
	for i := 1; i < pos.Len(); i++ {
		if pos.Pile(i).Cmp(want.Add(want, big.NewInt(1))) != 0 {
			return false
		}
	}
	return true
}
