package formulas

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
)

var textCommand = regexp.MustCompile(`^\\text[a-z]{0,6}\{[^}]*\}`)

// scanDollars reads the formula at the start of text, which is a $. The length is 0 if there is none,
// and settled is false if more text might change that.
//
// A single $ follows Pandoc's rule, under which prices stay prices: no space inside either dollar,
// and no digit after the closing one.
func scanDollars(text []byte) (formula tex.Formula, length int, settled bool) {
	if body, ok := bytes.CutPrefix(text, []byte("$`")); ok {
		end := bytes.IndexByte(body, '`')
		if end > 0 && bytes.HasPrefix(body[end:], []byte("`$")) {
			return tex.Formula{TeX: string(body[:end])}, end + 4, true
		}
		return formula, 0, end >= 0
	}
	if body, ok := bytes.CutPrefix(text, []byte("$$")); ok {
		end := closingDollars(body)
		if end >= 0 && !util.IsBlank(body[:end]) {
			return tex.Formula{TeX: string(body[:end]), Display: true}, end + 4, true
		}
		return formula, 0, end >= 0
	}
	if len(text) < 2 || util.IsSpace(text[1]) {
		return formula, 0, true
	}
	inText := 0 // This counts the open braces since \text{, inside which $ starts a formula of its own.
	bracketed := false
	for i := 1; i < len(text); i++ {
		switch c := text[i]; {
		case inText == 0 && c == '\\' && textCommand.Match(text[i:min(i+200, len(text))]):
			inText = 1
			i += bytes.IndexByte(text[i:], '{')
		case c == '[':
			bracketed = true
		case !bracketed && bytes.HasPrefix(text[i:], []byte("](")): // The $ was in a link's text.
			return formula, 0, true
		case c == '\\':
			i++
		case c == '{' && inText > 0:
			inText++
		case c == '}' && inText > 0:
			inText--
		case c == '`' && inText == 0:
			return formula, 0, true
		case c == '$' && inText == 0:
			if util.IsSpace(text[i-1]) || i+1 < len(text) && util.IsNumeric(text[i+1]) {
				return formula, 0, true
			}
			return tex.Formula{TeX: string(text[1:i])}, i + 1, true
		}
	}
	return formula, 0, false
}

// closingDollars returns the offset of the first $$ that no backslash escapes, or -1.
func closingDollars(text []byte) int {
	for i := 0; i+1 < len(text); i++ {
		if text[i] == '\\' {
			i++
		} else if text[i] == '$' && text[i+1] == '$' {
			return i
		}
	}
	return -1
}

// HasBar reports whether a row of a table has a formula with a | in it, which would end the cell.
func HasBar(row string) bool {
	line := codeSpans.ReplaceAll([]byte(row), nil)
	for i := 0; i < len(line); i++ {
		if line[i] == '\\' {
			i++
		} else if line[i] == '$' && (i == 0 || !util.IsAlphaNumeric(line[i-1])) { // The $ of 5$ or US$ opens nothing.
			formula, length, _ := scanDollars(line[i:])
			if strings.Contains(formula.TeX, "|") && strings.Trim(formula.TeX, "| ") != "" {
				return true
			}
			i += max(length-1, 0)
		}
	}
	return false
}
