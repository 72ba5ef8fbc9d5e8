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
	text    string
	address string // what it may refer to: it is a url(…), or a string, as after @import
	isURL   bool
}

func tokens(code string) iter.Seq[token] {
	return func(yield func(token) bool) {
		lexer := css.NewLexer(parse.NewInputString(code))
		for start := 0; ; {
			kind, text := lexer.Next()
			if kind == css.ErrorToken {
				return
			}
			t := token{text: code[start : start+len(text)], isURL: kind == css.URLToken}
			if start += len(text); t.isURL {
				t.address = strings.Trim(strings.TrimSuffix(t.text[len("url("):], ")"), "\"' \t\r\n")
			} else if kind == css.StringToken {
				t.address = strings.Trim(t.text, `"'`)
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
func (s *Set) replaceURLs(sheet string, replace func(written, target string) string) string {
	if !strings.Contains(strings.ToLower(s.Text(sheet)), "url(") { // as in most sheets
		return s.Text(sheet)
	}
	var out strings.Builder
	for t := range tokens(s.Text(sheet)) {
		if !t.isURL {
			out.WriteString(t.text)
			continue
		}
		address, err := url.Parse(t.address)
		if err != nil || address.Scheme != "" || address.Host != "" || address.Path == "" {
			out.WriteString(t.text)
			continue
		}
		if !norm.NFC.IsNormalString(address.Path) { // as the file's published name is
			address.Path = norm.NFC.String(address.Path)
			t.address = address.String()
		}
		out.WriteString(`url("` + replace(t.address, path.Join(path.Dir(sheet), address.Path)) + `")`)
	}
	return out.String()
}
