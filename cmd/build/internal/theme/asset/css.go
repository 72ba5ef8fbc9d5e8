package asset

import (
	"bytes"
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
			t := token{kind: kind, text: code[start : start+len(text)]}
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
	if lower := strings.ToLower(code); !strings.Contains(lower, "url(") && !strings.Contains(lower, "image-set(") {
		return code // Most sheets have none, and need not be read.
	}
	var out bytes.Buffer // A Buffer grows in fewer steps than a Builder, once fonts are inside.
	for t := range tokens(code) {
		if !t.isURL {
			out.WriteString(t.text)
			continue
		}
		address, err := url.Parse(t.address)
		if err != nil || address.Scheme != "" || address.Host != "" || address.Path == "" {
			out.WriteString(t.text)
			continue
		}
		if !norm.NFC.IsNormalString(address.Path) { // The file's published name is normalised.
			address.Path = norm.NFC.String(address.Path)
			t.address = address.String()
		}
		out.WriteString(`url("` + replace(t.address, path.Join(path.Dir(sheet), address.Path)) + `")`)
	}
	return out.String()
}
