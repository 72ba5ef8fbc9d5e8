package asset

import (
	"iter"
	"net/url"
	"path"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
	"golang.org/x/text/unicode/norm"
)

// A token is a piece of a style sheet.
type token struct {
	kind    css.TokenType
	text    string
	start   int
	address string // A url(…) may refer to a file, and so may a string, as after @import.
	isURL   bool   // It is a url(…), or a string that image-set(…) takes for one.
}

func tokens(code string) iter.Seq[token] {
	return func(yield func(token) bool) {
		lexer := css.NewLexer(parse.NewInputString(code))
		var open []string // The token is inside these functions and brackets.
		for start := 0; ; {
			kind, text := lexer.Next()
			if kind == css.ErrorToken {
				return
			}
			t := token{kind: kind, start: start, text: code[start : start+len(text)]}
			switch start += len(text); kind {
			case css.URLToken:
				t.address = strings.Trim(strings.TrimSuffix(t.text[len("url("):], ")"), "\"' \t\r\n")
				t.isURL = true
			case css.StringToken:
				t.address = strings.Trim(t.text, `"'`)
				t.isURL = len(open) > 0 && strings.HasSuffix(open[len(open)-1], "image-set(")
			case css.FunctionToken, css.LeftParenthesisToken:
				open = append(open, strings.ToLower(t.text))
			case css.RightParenthesisToken:
				open = open[:max(len(open)-1, 0)]
			}
			if !yield(t) {
				return
			}
		}
	}
}

// Addresses returns what some CSS may refer to.
func Addresses(code string) (addresses []string) {
	for t := range tokens(code) {
		if t.address != "" {
			addresses = append(addresses, t.address)
		}
	}
	return addresses
}

// replaceURLs returns a style sheet with each address of a local file replaced.
func replaceURLs(sheet, code string, replace func(written, target string) string) string {
	var pieces []string // They are joined once, since fonts make them long.
	done := 0
	for t := range tokens(code) {
		if !t.isURL {
			continue
		}
		address, err := url.Parse(t.address)
		if err != nil || address.Scheme != "" || address.Host != "" || address.Path == "" {
			continue
		}
		if !norm.NFC.IsNormalString(address.Path) { // The file's published name is normalised.
			address.Path = norm.NFC.String(address.Path)
			t.address = address.String()
		}
		pieces = append(pieces, code[done:t.start], `url("`, replace(t.address, path.Join(path.Dir(sheet), address.Path)), `")`)
		done = t.start + len(t.text)
	}
	return strings.Join(append(pieces, code[done:]), "")
}
