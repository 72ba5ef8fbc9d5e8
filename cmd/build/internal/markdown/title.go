package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/tex"
)

// Title returns the words of the first level-1 heading, and whether nothing comes before it.
// A fault in those words is left for rendering to report.
func (d *Document) Title(values exact.Lookup) (title string, leads bool) {
	headings := descendants[*ast.Heading](d.root)
	i := slices.IndexFunc(headings, func(h *ast.Heading) bool { return h.Level == 1 })
	if i < 0 {
		return "", false
	}
	p := &passage{Page: &Page{Values: values}, Document: d}
	return p.readable(headings[i]), afterComments(headings[i].Parent().FirstChild()) == headings[i]
}

// PlainTitle spells out the formulas in a title that is otherwise plain text.
func PlainTitle(title string, values exact.Lookup) string {
	var out strings.Builder
	text := []byte(title)
	for at, before := 0, byte(' '); at < len(text); before = text[at-1] {
		if text[at] == '$' || text[at] == '\\' {
			if formula, length, _ := scanFormula(before, text[at:min(at+maxAhead, len(text))]); length > 0 {
				if filled, err := fillValues(&fault.Source{Text: formula.TeX}, values, texOf); err == nil {
					out.WriteString(tex.Plain(filled.Text))
					at += length
					continue
				}
			}
		}
		out.WriteByte(text[at])
		at++
	}
	return out.String()
}
