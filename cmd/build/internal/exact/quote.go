package exact

import (
	"cmp"
	"html/template"
	"math/big"
	"regexp"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// IsQuote reports whether what follows the = in a code span is an expression.
// A lone name in lower case is one even if both its halves are misspelt, while A1.B2 is a spreadsheet's.
func IsQuote(text string, lookup Lookup) bool {
	return isValue(text) && text == strings.ToLower(text) || mentions(text, lookup)
}

// Print works out an expression in prose. Words may follow a number, and agree with it.
func Print(source *fault.Source, lookup Lookup) (Value, error) {
	value, err := quote(source.Text, lookup)
	if err != nil {
		return Value{}, err.in(source)
	}
	return value, nil
}

// counted matches an expression and its words: a plural, as in "g.n stones", or both forms, as in "g.n stone is/stones are".
var counted = regexp.MustCompile(`^(.*?[^\s+*/^(-])[\s\pZ]+(?:(\pL[\pL\pM'’ -]*)/(\pL[\pL\pM'’ -]*)|(\pL[\pL\pM -]*)s)$`)

func quote(text string, lookup Lookup) (Value, *mistake) {
	parts := counted.FindStringSubmatch(text)
	if parts == nil {
		return expression(text, lookup)
	}
	value, err := expression(parts[1], lookup)
	x, isNumber := value.Exact.(*big.Int)
	if err != nil {
		return value, err
	} else if !isNumber {
		return Value{}, unreadable(len(parts[1]), "only a number can have words that agree with it; put these after the closing backtick")
	}
	words := parts[2] + parts[4]
	if x.Cmp(big.NewInt(1)) != 0 {
		words = cmp.Or(parts[3], parts[4]+"s")
	}
	return Value{Exact: x, Text: value.Text + " " + words, HTML: value.HTML + template.HTML(" "+template.HTMLEscapeString(words))}, nil
}
