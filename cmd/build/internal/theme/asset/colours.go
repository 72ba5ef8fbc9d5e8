package asset

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/css"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/bundle"
)

// A declaration sets a variable in a style sheet. It runs from its name to the end of its value.
type declaration struct {
	name       string
	start, end int
	forScheme  bool // It is inside a rule that asks for the light or the dark scheme.
}

func declarations(sheet string) (all []declaration) {
	var blocks []bool // Each open block has an entry, which says whether it asks for a scheme.
	var d declaration
	started, asks := false, false
	for t := range tokens(sheet) {
		switch t.kind {
		case css.WhitespaceToken, css.CommentToken:
		case css.LeftBraceToken, css.RightBraceToken, css.SemicolonToken:
			if d.end = t.start; d.name != "" {
				all = append(all, d)
			}
			if t.kind == css.LeftBraceToken {
				blocks = append(blocks, asks)
			} else if t.kind == css.RightBraceToken && len(blocks) > 0 {
				blocks = blocks[:len(blocks)-1]
			}
			d, started, asks = declaration{}, false, false
		default:
			if !started && t.kind == css.CustomPropertyNameToken {
				d = declaration{name: t.text, start: t.start, forScheme: slices.Contains(blocks, true)}
			}
			started = true
			asks = asks || strings.EqualFold(t.text, "prefers-color-scheme")
			asks = asks || t.text == "@keyframes" // Keyframes cannot hold a rule for a scheme, so they are left alone too.
		}
	}
	return all
}

var schemeImport = regexp.MustCompile(`@import[^;]*prefers-color-scheme`)

// keepColoursApart changes each sheet among an author's files, unless it replaces one of ours or is imported for one scheme.
func keepColoursApart(code map[string]string, ours string) {
	schemeImports := ""
	for _, text := range code {
		schemeImports += strings.Join(schemeImport.FindAllString(text, -1), "")
	}
	for file, text := range code {
		if strings.EqualFold(path.Ext(file), ".css") && !bundle.IsOurs(file) && !strings.Contains(schemeImports, path.Base(file)) {
			code[file] = keepOutOfTheDark(text, ours)
		}
	}
}

// keepOutOfTheDark confines to the light scheme each colour that an author sets without naming a scheme.
// It would otherwise be mixed with our dark colours, as white paper under pale ink.
// The colours are those that the sheet ours sets for a scheme. Every line keeps its number.
func keepOutOfTheDark(sheet, ours string) string {
	colours := map[string]bool{}
	for _, d := range declarations(ours) {
		colours[d.name] = colours[d.name] || d.forScheme
	}
	var out strings.Builder
	done := 0
	for _, d := range declarations(sheet) {
		text := sheet[d.start:d.end]
		if colours[d.name] && !d.forScheme && !strings.Contains(text, "light-dark(") {
			out.WriteString(sheet[done:d.start] + "@media (prefers-color-scheme: light), print {" + text + "}")
			out.WriteString("&[data-light] {" + text + "}") // A dark page is marked so while it saves a picture.
			done = d.end
		}
	}
	return out.String() + sheet[done:]
}
