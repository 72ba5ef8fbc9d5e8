package exact

import (
	"math/big"
	"slices"
	"unicode"
)

var operators = map[string]rune{`+`: '+', `-`: '-', `−`: '-', `\cdot`: '*', `\times`: '*', `·`: '*', `×`: '*', `\oplus`: '⊕', `⊕`: '⊕'}

// arithmetic works out one side of a relation.
func arithmetic(side []symbol) (*big.Rat, *mistake) {
	if last := len(side) - 1; last > 0 && (side[last].text == "." || side[last].text == ",") { // the sentence's own
		side = side[:last]
	}
	t := translator{rest: slices.Clone(side)}
	if t.until(""); t.failed {
		return nil, unreadable(0, "this is not plain arithmetic")
	}
	return evaluate(t.tokens, 0)
}

// A translator turns TeX into the evaluator's tokens.
type translator struct {
	rest   []symbol
	tokens []token
	failed bool
}

func (t *translator) add(sign rune, at int) { t.tokens = append(t.tokens, token{sign: sign, at: at}) }

// until translates as far as a closing symbol, or to the end for "".
func (t *translator) until(closer string) {
	for !t.failed && len(t.rest) > 0 {
		s := t.rest[0]
		t.rest = t.rest[1:]
		if s.text == closer {
			return
		}
		t.translate(s)
	}
	t.failed = t.failed || closer != ""
}

func (t *translator) translate(s symbol) {
	switch s.text {
	case "{": // braces do not show, so they do not group
		t.until("}")
	case "(", "[":
		if last := len(t.tokens) - 1; last >= 0 && (t.tokens[last].sign == 0 || t.tokens[last].sign == ')') {
			t.add('*', s.at)
		}
		t.add('(', s.at)
		t.until(map[string]string{"(": ")", "[": "]"}[s.text])
		t.add(')', s.at)
	case "^":
		t.add('^', s.at)
		t.argument()
	case `\frac`, `\dfrac`, `\tfrac`:
		t.add('(', s.at)
		t.argument()
		t.add('/', s.at)
		t.argument()
		t.add(')', s.at)
	default:
		if sign := operators[s.text]; sign != 0 {
			t.add(sign, s.at)
			return
		}
		// A leading 0 is a sign of binary digits.
		x, ok := new(big.Int).SetString(notDigit.ReplaceAllString(s.text, ""), 10)
		if t.failed = t.failed || !ok || len(s.text) > 1 && s.text[0] == '0'; !t.failed {
			t.tokens = append(t.tokens, token{number: new(big.Rat).SetInt(x), at: s.at})
		}
	}
}

// argument translates a group in braces, or else one character, as TeX would take it.
func (t *translator) argument() {
	if t.failed = t.failed || len(t.rest) == 0; t.failed {
		return
	}
	s := t.rest[0]
	if len(s.text) > 1 && unicode.IsDigit(rune(s.text[0])) {
		t.rest[0].text, s.text = s.text[1:], s.text[:1]
	} else {
		t.rest = t.rest[1:]
	}
	t.add('(', s.at)
	t.translate(s)
	t.add(')', s.at)
}
