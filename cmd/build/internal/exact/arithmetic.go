package exact

import (
	"math/big"
	"regexp"
	"slices"
	"strings"
)

var operators = table(map[string]rune{`+`: '+', `- −`: '-', `\cdot \times · ×`: '*', `/ \div ÷`: '/', `\oplus ⊕`: '⊕'})

func (s symbol) isOperator() bool { return operators[s.text] != 0 }
func (s symbol) isSign() bool     { return operators[s.text] == '+' || operators[s.text] == '-' }
func (s symbol) isFraction() bool { return strings.HasSuffix(s.text, "frac") }

// arithmetic works out one side of a relation. Binary says that the formula shows binary, so that a typed 10 may mean two.
// First and last give the side's place in its chain, since a bracket at the end may be a remark and not a factor.
func arithmetic(side []symbol, binary, first, last bool) (*big.Rat, *mistake) {
	t := translator{binary: binary, first: first, last: last}
	if t.translate(side); t.failed {
		return nil, unreadable(0, "this is not plain arithmetic")
	}
	return evaluate(t.tokens, 0)
}

// A translator turns symbols into the evaluator's tokens. It fails on anything that could be read in two ways.
type translator struct {
	binary, first, last bool
	tokens              []token
	failed              bool
}

var (
	decimal  = regexp.MustCompile(`^(?:0|[1-9]\d*|` + thousandsInTeX + `)$`)
	notDigit = regexp.MustCompile(`\D`)
)

func (t *translator) translate(all []symbol) {
	var before symbol
	var afterDivisionSign bool // The last operator was ÷, which is read from left to right.
	divided := []bool{false}   // Each open bracket has an entry. It is set after a slash, since a/b·c has two readings.
	add := func(sign rune, at int) {
		term := &divided[len(divided)-1]
		t.failed = t.failed || *term && (sign == '*' || sign == '/')
		*term = sign == '/' || *term && sign == '^'
		t.tokens = append(t.tokens, token{sign: sign, at: at})
	}
	for i, s := range all {
		starts := s.isNumber() || s.isFraction() || s.text == "(" || s.text == "["
		switch ends := before.text != "" && !before.isOperator() && before.text != "(" && before.text != "["; {
		case starts && ends && before.isNumber() && (s.isNumber() || s.isFraction()): // Neither 1 2 nor 2½ is a product.
			t.failed = true
		case starts && ends:
			add('*', s.at)
		case s.isSign() && !ends && before.isOperator(): // The sign in a/-b starts no new term.
			t.tokens, before = append(t.tokens, token{sign: operators[s.text], at: s.at}), s
			continue
		}
		switch {
		case s.text == thinTimes.text:
			t.failed = t.failed || all[i+1].text == "(" && (t.last || !t.first && before.isNumber())
			continue
		case s.isOperator():
			if operators[s.text] == '*' && afterDivisionSign { // After ÷, a product is read from left to right.
				divided[len(divided)-1] = false
			}
			afterDivisionSign = s.text == `\div` || s.text == "÷"
			add(operators[s.text], s.at)
		case s.text == "(" || s.text == "[":
			t.failed = t.failed || s.text == "[" && slices.ContainsFunc(all, divides) // Square brackets may round down, so [7/2] may be 3.
			t.tokens, divided = append(t.tokens, token{sign: '(', at: s.at}), append(divided, false)
		case (s.text == ")" || s.text == "]") && len(divided) > 1:
			t.tokens, divided = append(t.tokens, token{sign: ')', at: s.at}), divided[:len(divided)-1]
		case s.text == "^" && before.text != "^":
			add('^', s.at)
			t.group(s.args[0], s.at)
		case s.isFraction():
			t.tokens = append(t.tokens, token{sign: '(', at: s.at})
			t.group(s.args[0], s.at)
			t.tokens = append(t.tokens, token{sign: '/', at: s.at})
			t.group(s.args[1], s.at)
			t.tokens = append(t.tokens, token{sign: ')', at: s.at})
		case decimal.MatchString(s.text) && (s.quoted || !t.binary || len(s.text) == 1 || !bitsOnly(s.text)):
			x, _ := new(big.Rat).SetString(notDigit.ReplaceAllString(s.text, "")) // The pattern lets only digits through.
			t.tokens = append(t.tokens, token{number: x, at: s.at})
		default:
			t.failed = true
		}
		before = s
	}
	t.failed = t.failed || len(divided) > 1
}

func divides(s symbol) bool { return s.isFraction() || operators[s.text] == '/' }

// group translates an argument, which is worked out by itself.
func (t *translator) group(all []symbol, at int) {
	t.tokens = append(t.tokens, token{sign: '(', at: at})
	t.translate(all)
	t.tokens = append(t.tokens, token{sign: ')', at: at})
}
