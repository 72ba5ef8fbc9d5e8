package exact

import (
	"cmp"
	"errors"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/engine"
)

var (
	claimText  = regexp.MustCompile(`[^;]*[^;\s\pZ][^;]*`)
	comparison = regexp.MustCompile(`[!<>=]=|[=<>≠≤≥]`)
	synonyms   = strings.NewReplacer("==", "=", "≠", "!=", "≤", "<=", "≥", ">=")

	foreignSign = regexp.MustCompile(`=>|=<|<>`)
	meantSigns  = map[string]string{"=>": ">=", "=<": "<=", "<>": "!="}
)

// holds reports whether a comparison is true. The order is -1, 0 or 1, as Cmp gives it for the two sides.
func holds(sign string, order int) bool {
	return map[string]bool{"=": order == 0, "!=": order != 0, "<": order < 0, "<=": order <= 0, ">": order > 0, ">=": order >= 0}[sign]
}

// testClaims tests comparisons with semicolons between them. A condition stops at the first that is false.
func testClaims(source *fault.Source, lookup Lookup, condition bool) (v Verdict) {
	spans := claimText.FindAllStringIndex(source.Text, -1)
	if spans == nil {
		v.Unfixable = source.At(0).Errorf("this compares nothing; add a comparison, such as puzzle.n > 100")
	}
	for _, span := range spans {
		claim := source.Cut(span[0], span[1]).TrimSpace()
		typed := fault.Clip(strings.Join(strings.Fields(claim.Text), " "), 80)
		switch result, err := test(claim.Text, lookup); {
		case err != nil && err.unreadable:
			v.add(unreadable(err.at, "this cannot be read: %v", err), claim)
		case err != nil:
			v.add(err, claim)
		case result.holds:
			v.Held++
		case condition:
			v.Unmet = true
			return v
		default:
			v.False = append(v.False, claim.At(0).Errorf("%s is false: %s", typed, result.instead))
		}
	}
	return v
}

// A side is one side of a comparison.
type side struct {
	text string
	at   int
}

// An outcome is what one claim comes to.
type outcome struct {
	holds   bool
	instead string // If the claim does not hold, this says what is true, as in “g.n is 12”.
}

// test works out a chain of comparisons, such as 1 < g.n < 9. The outcome is that of the first which is false.
func test(claim string, lookup Lookup) (outcome, *mistake) {
	if at := foreignSign.FindStringIndex(claim); at != nil {
		typed := claim[at[0]:at[1]]
		return outcome{}, unreadable(at[0], "%s is not a comparison; write %s", typed, meantSigns[typed])
	}
	signs := comparison.FindAllStringIndex(claim, -1)
	if signs == nil {
		return outcome{}, unreadable(0, "it needs one of = != < <= > >=, as in puzzle.n > 100")
	}
	var sides []side
	start := 0
	for _, sign := range append(signs, []int{len(claim), len(claim)}) {
		text := strings.TrimLeftFunc(claim[start:sign[0]], unicode.IsSpace)
		sides, start = append(sides, side{strings.TrimSpace(text), sign[0] - len(text)}), sign[1]
	}
	result := outcome{holds: true}
	for i, sign := range signs {
		next, err := compare(sides[i], synonyms.Replace(claim[sign[0]:sign[1]]), sides[i+1], lookup)
		if err != nil {
			return outcome{}, err
		}
		if result.holds {
			result = next
		}
	}
	return result, nil
}

func compare(left side, sign string, right side, lookup Lookup) (outcome, *mistake) {
	// A side that is typed out is read last, in the light of the other, since 1,000 may be a number or two piles.
	if left.literal() && !right.literal() {
		left, right, sign = right, left, strings.NewReplacer("<", ">", ">", "<").Replace(sign)
	}
	a, err := left.value(lookup)
	if err != nil {
		return outcome{}, err
	}
	b, err := right.valueLike(a, lookup)
	if err != nil {
		return outcome{}, err
	}
	order, ordered, ok := orderOf(a, b)
	switch {
	case !ok:
		return outcome{}, unreadable(right.at, "%s and %s are not the same sort of thing", left.text, right.text)
	case !ordered && sign != "=" && sign != "!=":
		return outcome{}, unreadable(left.at, "only numbers are larger or smaller; compare %s with = or !=", left.text)
	}
	if holds(sign, order) {
		return outcome{holds: true}, nil
	}
	instead := left.tell(a)
	if !right.literal() {
		instead += " and " + right.tell(b)
	}
	return outcome{instead: instead}, nil
}

func (s side) literal() bool { return isLiteral(s.text) }

func (s side) tell(v Value) string {
	if x, ok := v.Exact.(*big.Int); ok && !v.Binary {
		v.Text = inFull(x)
	}
	return fault.Clip(s.text, 60) + " is " + v.Text
}

// inFull writes a number for a message, in which rounding could hide a difference.
func inFull(x *big.Int) string {
	if x.Sign() < 0 {
		return "-" + inFull(new(big.Int).Neg(x))
	} else if number.Digits(x) > 60 {
		return number.Text(x)
	}
	return strings.Join(number.Groups(x.String(), 3), ",")
}

func (s side) value(lookup Lookup) (Value, *mistake) {
	value, err := expression(s.text, lookup)
	if err == nil || value.Exact != nil {
		return value, nil
	}
	err.at += s.at
	return value, err
}

var (
	thousands = regexp.MustCompile(`^[1-9]\d{0,2}(?:[,\pZ]\d{3})+$`)
	openRange = regexp.MustCompile(`^(\d+ *\.\. *)([^,]+)$`)
)

// valueLike reads a side that is to be compared with another value.
func (s side) valueLike(other Value, lookup Lookup) (Value, *mistake) {
	word, isWord := other.Exact.(Word)
	_, isPiles := other.Exact.(engine.Position)
	switch parts := openRange.FindStringSubmatch(s.text); {
	case isPiles && parts != nil && !other.Binary: // The end of a range may be a value, as in 1..puzzle.p.
		last, err := side{parts[2], s.at + len(parts[1])}.value(lookup)
		if err != nil {
			return Value{}, err
		}
		return side{parts[1] + cmp.Or(last.Arithmetic, last.Text), s.at}.piles()
	case !s.literal():
	case other.Binary:
		return s.binary(isPiles)
	case isPiles:
		return s.piles()
	case isWord:
		i := slices.IndexFunc(word.Among, func(name string) bool { return input.Fold(name) == input.Fold(s.text) })
		if i < 0 {
			return Value{}, unreadable(s.at, "%v", fault.Unknown("choice", s.text, word.Among))
		}
		return Value{Exact: Word{word.Among[i], word.Among}}, nil
	case thousands.MatchString(s.text):
		s.text = notDigit.ReplaceAllString(s.text, "")
	}
	return s.value(lookup)
}

// binary reads a number or some piles in binary digits.
func (s side) binary(isPiles bool) (Value, *mistake) {
	var numbers []*big.Int
	for _, digits := range strings.FieldsFunc(s.text, func(r rune) bool { return r == ',' || isPiles && unicode.IsSpace(r) }) {
		x, ok := new(big.Int).SetString(strings.Join(strings.Fields(digits), ""), 2)
		if !ok || isPiles && x.Sign() < 0 {
			return Value{}, unreadable(s.at, "“%s” is not in binary digits", fault.Clip(s.text, 40))
		}
		numbers = append(numbers, x)
	}
	if len(numbers) == 0 || len(numbers) > 1 && !isPiles {
		return Value{}, unreadable(s.at, "expected one number in binary digits here")
	} else if !isPiles {
		return Value{Exact: numbers[0], Binary: true, Text: s.text}, nil
	}
	pos, _ := engine.New(numbers, engine.Doubling) // It cannot fail, since no pile is negative.
	return Value{Exact: pos, Binary: true, Text: s.text}, nil
}

func (s side) piles() (Value, *mistake) {
	pos, err := typedPiles(s.text)
	if refusal, ok := errors.AsType[*fault.Fault](err); ok {
		return Value{}, unreadable(s.at+refusal.Place.Offset, "%s", refusal.Message)
	}
	if pos.Len() == 0 {
		return Value{}, unreadable(s.at, "expected piles here, such as 1, 2, 3")
	}
	return Value{Exact: pos, Text: s.text}, nil
}

// typedPiles is remembered, since many conditions may ask about one long range.
var typedPiles = memo.Func(func(text string) (engine.Position, error) {
	piles, err := input.Piles(&fault.Source{Text: text})
	pos, _ := engine.New(piles, engine.Doubling) // None is negative.
	return pos, err
})

// orderOf compares two values, if they are of one sort. Only numbers are ordered; other things are equal or not.
func orderOf(a, b Value) (order int, ordered, ok bool) {
	differ := map[bool]int{true: 0, false: 1}
	switch x := a.Exact.(type) {
	case *big.Int:
		if y, ok := b.Exact.(*big.Int); ok {
			return x.Cmp(y), true, true
		}
	case Word:
		if y, ok := b.Exact.(Word); ok && slices.Equal(x.Among, y.Among) {
			return differ[x.Name == y.Name], false, true
		}
	case engine.Position:
		if y, ok := b.Exact.(engine.Position); ok {
			equal := func(m, n *big.Int) bool { return m.Cmp(n) == 0 }
			return differ[x.Len() == y.Len() && slices.EqualFunc(x.Piles(), y.Piles(), equal)], false, true
		}
	}
	return 0, false, false
}
