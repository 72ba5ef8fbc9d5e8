package markdown

import (
	"errors"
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

// PlainTitle spells out and checks the formulas in a title that is otherwise plain text. It takes nil for none.
func PlainTitle(title *fault.Source, values exact.Lookup) (string, error) {
	if title == nil {
		return "", nil
	}
	var out strings.Builder
	var errs []error
	text := []byte(title.Text)
	for at, before := 0, byte(' '); at < len(text); before = text[at-1] {
		if text[at] == '$' || text[at] == '\\' {
			if formula, length, _ := scanFormula(before, text[at:min(at+maxAhead, len(text))]); length > 0 {
				mark := (length - len(formula.TeX)) / 2
				typed := title.Cut(at+mark, at+length-mark)
				filled, valueErr := fillValues(typed, values)
				_, _, err := exact.Formula(typed, values)
				out.WriteString(tex.Plain(filled.Text))
				at, errs = at+length, append(errs, valueErr, err)
				continue
			}
		}
		out.WriteByte(text[at])
		at++
	}
	return strings.TrimSpace(out.String()), errors.Join(errs...)
}
