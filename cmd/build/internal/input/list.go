package input

import (
	"math/big"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

const (
	maxPiles      = 25_000
	maxPileDigits = 1_000
)

// Integers reads a list of whole numbers, such as a game's piles, however it is typed:
// [1, 2, 3] or 1 2 3 or 1..3 or 1, 2, ..., 2015.
// static/js/piles.js has the same grammar, and testdata/piles.json holds the two together.
func (n Node) Integers() ([]*big.Int, error) {
	if n.Empty() {
		return nil, n.Errorf("%s has no value; give numbers, such as 1, 2, 3", n.Key)
	}
	source, err := n.Joined()
	if err != nil {
		return nil, err
	}
	return parseList(n.Key, source)
}

// Joined returns a single value, or the items of a list joined again as they were typed, since YAML splits [1,000] in two.
func (n Node) Joined() (*fault.Source, error) {
	items := n.List()
	if n.IsMap() && n.yaml.Style == yaml.FlowStyle {
		items = n.setItems()
	}
	pieces := []fault.Piece{{From: n.Place().Offset}}
	for i, item := range items {
		if item.yaml.Kind != yaml.ScalarNode || item.Empty() {
			return nil, item.Errorf("expected a number or a range here, as in [1, 2, 5..9]")
		}
		if strings.Contains(item.yaml.Value, " - ") {
			if _, _, line := item.Place().Line(); !strings.Contains(line, item.yaml.Value) {
				return nil, item.Errorf("the dash on a line below is indented further, so YAML joins it to this number; line the dashes up")
			}
		}
		if i > 0 {
			comma := ","
			if last := items[i-1].yaml; item.yaml.Line != last.Line || item.yaml.Column != last.Column+utf8.RuneCountInString(last.Value)+1 {
				comma = ", "
			}
			pieces = append(pieces, fault.Piece{Text: comma, From: item.Place().Offset})
		}
		pieces = append(pieces, item.pieces()...)
	}
	return n.source.Passage(pieces...), nil
}

// Piles reads piles from text that is not YAML.
func Piles(source *fault.Source) ([]*big.Int, error) { return parseList("piles", source) }

// setItems returns the members of {1, 2, 3}, which to YAML are keys without values.
func (n Node) setItems() []Node {
	var items []Node
	for i := 0; i < len(n.yaml.Content); i += 2 {
		if !n.child("", n.yaml.Content[i+1]).Empty() {
			return []Node{n}
		}
		items = append(items, n.child(n.Key, n.yaml.Content[i]))
	}
	return items
}

const space = `[\s\p{Zs}]`

var (
	listInteger = regexp.MustCompile(`^` + integerPattern)
	listWord    = regexp.MustCompile(`^[^\s,;]+`)
	listRange   = regexp.MustCompile(`^(?:` + space + `*(?:\.\.|–)|-|` + space + `+-` + space + `)` + space + `*`)
	listDots    = regexp.MustCompile(`^(?:\.\.\.?|…)`)
	tightDots   = regexp.MustCompile(`^(?:\.\.\.|…)\d`)
	openDots    = regexp.MustCompile(`^` + space + `*(?:\.\.\.|…)`)
	listGap     = regexp.MustCompile(`^` + space + `*[,;，]?` + space + `*`)

	// Each of these may be one number or several: 1,500 and 1 000 and 1, 000.
	grouped = regexp.MustCompile(`(?:^|[^\d_^])([1-9]\d{0,2}(?:[,\x{a0}\x{202f}\x{2009}]\d{3})+|\d+(?:[, ]0\d\d|, 000)+)(?:$|[^\d_^])`)
	// So may 1 500, in a list that has other separators.
	spaced       = regexp.MustCompile(`(?:^|[^\d_^])([1-9]\d{0,2}(?: \d{3})+)(?:$|[^\d_^])`)
	decimalComma = regexp.MustCompile(`\d+,\d+`)
	// In 2^0, 2^1, ..., 2^5 the dots may carry on the numbers, or their exponents.
	powerThenDots = regexp.MustCompile(`\^ *[\d_]+(?:` + space + `*(?:\.\.\.|…)|` + space + `*[,;，]` + space + `*(?:\.\.|…))`)
)

const dotsAndPowers = "dots beside a power may mean equal steps, or more powers; list the powers one by one, or write a range such as 1..2^5"

type listParser struct {
	key     string // The list is the value of this key.
	source  *fault.Source
	rest    string
	end     int // Rest ends at this offset.
	numbers []*big.Int
}

func parseList(key string, source *fault.Source) ([]*big.Int, error) {
	if err := refuseAmbiguity(source); err != nil {
		return nil, err
	}
	p := listParser{key: key, source: source, rest: strings.TrimRightFunc(source.Text, unicode.IsSpace)}
	p.end = len(p.rest)
	p.rest = strings.TrimSpace(p.rest)
	if last := len(p.rest) - 1; last > 0 && strings.Contains("() [] {}", p.rest[:1]+p.rest[last:]) {
		p.rest, p.end = strings.TrimLeftFunc(p.rest[1:last], unicode.IsSpace), p.end-1
	}
	for p.rest != "" {
		if err := p.item(); err != nil {
			return nil, err
		}
		p.skip(listGap)
	}
	return p.numbers, nil
}

func refuseAmbiguity(source *fault.Source) error {
	match := grouped.FindStringSubmatchIndex(source.Text)
	if match == nil && strings.ContainsAny(source.Text, ",;") {
		match = spaced.FindStringSubmatchIndex(source.Text)
	}
	if match != nil {
		start, end := match[2], match[3]
		text := fault.Clip(source.Text[start:end], 40)
		return source.At(start).Errorf("“%s” may be one number with a thousands separator, or several numbers; "+
			"write %s for one, or put a comma and a space between several",
			text, notDigit.ReplaceAllString(text, ""))
	}
	if match := decimalComma.FindStringIndex(source.Text); match != nil && strings.Contains(source.Text, ";") {
		return source.At(match[0]).Errorf("among semicolons this comma may be a decimal point; " +
			"separate whole numbers with commas or with semicolons, not both")
	}
	if match := powerThenDots.FindStringIndex(source.Text); match != nil {
		return source.At(match[0]).Errorf(dotsAndPowers)
	}
	return nil
}

func (p *listParser) place() fault.Place { return p.source.At(p.end - len(p.rest)) }

func (p *listParser) skip(token *regexp.Regexp) bool {
	match := token.FindString(p.rest)
	p.rest = p.rest[len(match):]
	return match != ""
}

// item reads a number, a range, or dots and the number that they lead to.
func (p *listParser) item() error {
	start := p.place()
	if p.skip(listDots) {
		return p.progression(start)
	}
	first, err := p.integer()
	if err != nil {
		return err
	}
	minus := strings.HasPrefix(strings.TrimSpace(p.rest), "-")
	last := first
	if p.skipRangeSign() {
		if last, err = p.integer(); err != nil {
			return err
		}
	}
	switch {
	case last.Cmp(first) >= 0:
		return p.add(start, first, big.NewInt(1), last)
	case minus:
		return start.Errorf("a - makes a range, and this one runs backwards; " +
			"put the smaller number first, or if you meant to subtract, write the result")
	}
	return start.Errorf("this range runs backwards; put the smaller number first, or count down as in 5, 4, ..., 1")
}

// skipRangeSign passes what joins a range's ends. Three dots do so only when they touch both.
func (p *listParser) skipRangeSign() bool {
	if tightDots.MatchString(p.rest) {
		return p.skip(listDots)
	}
	return !openDots.MatchString(p.rest) && p.skip(listRange)
}

func (p *listParser) integer() (*big.Int, error) {
	start := p.place()
	parts := listInteger.FindStringSubmatch(p.rest)
	if parts == nil || !endsNumber(p.rest[len(parts[0]):]) {
		word := listWord.FindString(p.rest)
		if fault.InCurlyQuotes(word) {
			return nil, start.Errorf("%s is not a whole number; %s", fault.Clip(word, 40), fault.CurlyAdvice)
		}
		if word == "" {
			return nil, start.Errorf("a number is missing here")
		}
		return nil, start.Errorf("“%s” is not a whole number, 0 or more; "+
			"write numbers like 7, 1_000 or 2^64, and ranges like 1..5", fault.Clip(word, 40))
	}
	p.rest = p.rest[len(parts[0]):]
	x, err := power(parts[1], parts[2], maxPileDigits)
	if err != nil {
		return nil, p.tooLong(start)
	}
	return x, nil
}

func endsNumber(rest string) bool {
	return rest == "" || listGap.FindString(rest) != "" || listRange.MatchString(rest) || listDots.MatchString(rest)
}

// progression continues the numbers before the dots, in equal steps, to the number after them.
func (p *listParser) progression(dots fault.Place) error {
	p.skip(listGap)
	if len(p.numbers) == 0 || p.rest == "" {
		return dots.Errorf("the dots need a number on each side, as in 1, 2, ..., 9")
	}
	typed := listInteger.FindStringSubmatch(p.rest)
	last, err := p.integer()
	if err != nil {
		return err
	}
	lead := p.numbers[max(0, len(p.numbers)-3):]
	if base, _ := decimal(typed[1], maxPileDigits); typed[2] != "" && len(lead) == 2 && base.Mul(base, lead[0]).Cmp(lead[1]) == 0 {
		return dots.Errorf(dotsAndPowers) // The list is like 2, 4, ..., 2^6.
	}
	step := big.NewInt(int64(last.Cmp(lead[0])))
	if len(lead) > 1 {
		step.Sub(lead[1], lead[0])
	}
	if len(lead) > 2 && step.Cmp(new(big.Int).Sub(lead[2], lead[1])) != 0 || step.Sign() == 0 {
		return dots.Errorf("the numbers before the dots do not rise or fall in equal steps; list them all, or use a range such as 4..9")
	}
	from := lead[len(lead)-1]
	distance := new(big.Int).Sub(last, from)
	if distance.Sign() != step.Sign() || distance.Rem(distance, step).Sign() != 0 {
		return dots.Errorf("steps of %v from %s never reach %s; change the last number", step, number.Plain(from), number.Plain(last))
	}
	return p.add(dots, new(big.Int).Add(from, step), step, last)
}

// add appends first, first+step, …, last, if there is room for them all.
func (p *listParser) add(at fault.Place, first, step, last *big.Int) error {
	steps := new(big.Int).Sub(last, first)
	if steps.Quo(steps, step).Cmp(big.NewInt(int64(maxPiles-len(p.numbers)))) >= 0 {
		return p.tooMany(at)
	}
	for range steps.Int64() + 1 {
		p.numbers = append(p.numbers, first)
		first = new(big.Int).Add(first, step)
	}
	return nil
}

// The limits are those of a game's piles. Other keys have lower ones of their own, so none is promised to them.

func (p *listParser) tooLong(at fault.Place) error {
	if p.key == "piles" {
		return at.Errorf("this number has more than %s digits, which is the limit for a pile", number.Int(maxPileDigits))
	}
	return at.Errorf("this number has more than %s digits; give %s a smaller one", number.Int(maxPileDigits), p.key)
}

func (p *listParser) tooMany(at fault.Place) error {
	if p.key == "piles" {
		return at.Errorf("this makes more than %s piles, which is the limit", number.Int(maxPiles))
	}
	return at.Errorf("this makes more than %s numbers; give %s a shorter list", number.Int(maxPiles), p.key)
}
