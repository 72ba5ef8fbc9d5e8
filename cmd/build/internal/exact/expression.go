package exact

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

var (
	wordRun = regexp.MustCompile(`[\pL\pN_][\pL\pM\pN_.@-]*`)
	piece   = regexp.MustCompile(wordRun.String() + `|[^\s\pZ]`) // Pasted text has no-break spaces.
	digits  = regexp.MustCompile(`^\d+(?:_\d+)*$`)
)

// expression works out values and whole numbers, with + - * / ^ and brackets. A lone value may be of any sort.
func expression(text string, lookup Lookup) (Value, *mistake) {
	if len(text) > mostLength && (len(text) > mostDigits || !digits.MatchString(text)) {
		return Value{}, unreadable(0, "this is over the limit of %s characters; shorten it", number.Int(mostLength))
	}
	spans := piece.FindAllStringIndex(text, -1)
	var tokens []token
	for _, span := range spans {
		word, at := text[span[0]:span[1]], span[0]
		if len(word) == 1 && strings.Contains("+-*/^()", word) {
			tokens = append(tokens, token{sign: rune(word[0]), at: at, whole: true})
			continue
		}
		value, err := operand(word, at, lookup)
		if err != nil || len(spans) == 1 {
			return value, err
		}
		x, ok := value.Exact.(*big.Int)
		if !ok || value.Binary {
			return Value{}, unreadable(at, "%s is not a plain number, so no sum can use it", word)
		}
		tokens = append(tokens, token{number: new(big.Rat).SetInt(x), at: at})
	}
	x, err := evaluate(tokens, len(strings.TrimRightFunc(text, unicode.IsSpace)))
	if err == nil && !x.IsInt() {
		err = &mistake{error: errors.New("a negative power makes this a fraction")}
	}
	if err != nil {
		err.constant = isLiteral(text)
		return Value{}, err
	}
	return Whole(x.Num()), nil
}

// isLiteral reports whether some text names no value of a game.
func isLiteral(text string) bool {
	return !slices.ContainsFunc(wordRun.FindAllString(text, -1), isValue)
}

func operand(word string, at int, lookup Lookup) (Value, *mistake) {
	if digits.MatchString(word) {
		x, _ := new(big.Int).SetString(strings.ReplaceAll(word, "_", ""), 10) // The pattern lets only digits through.
		return Whole(x), nil
	}
	var value Value
	err := error(Misnamed{Err: fmt.Errorf("“%s” is not a whole number, a value such as puzzle.n, or one of + - * / ^ ( )", fault.Clip(word, 40))})
	if parts := valueShape.FindStringSubmatch(word); parts != nil {
		value, err = lookup(parts[1], parts[2])
	}
	if err == nil {
		return value, nil
	}
	_, misnamed := errors.AsType[Misnamed](err)
	if misnamed && tightMinus.MatchString(word) {
		err = fmt.Errorf("%w (a minus needs a space on each side)", err)
	}
	return value, &mistake{error: err, at: at, unreadable: misnamed}
}

var tightMinus = regexp.MustCompile(`^\d+-|\..*-(?:\d|$|.*\.)`)
