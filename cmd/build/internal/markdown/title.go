package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/comment"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
)

// Title returns the words of the first level-1 heading, and whether nothing comes before it.
func (d *Document) Title(values Values) (title string, leads bool) {
	headings := syntax.Descendants[*ast.Heading](d.tree.Root)
	i := slices.IndexFunc(headings, func(h *ast.Heading) bool { return h.Level == 1 })
	if i < 0 {
		return "", false
	}
	r := &renderer{Page: &Page{Values: values}, Document: d}
	return r.readable(headings[i]), comment.Skip(headings[i].Parent().FirstChild()) == headings[i]
}

// PlainTitle spells out the formulas in such a title.
func PlainTitle(title *fault.Source, values Values) string {
	return strings.TrimSpace(title.Replace(formulas.InPlainText(title.Text), func(span []int) string {
		filled, _ := (&Page{Values: values}).fillValues(title.Cut(span[2], span[3]))
		return tex.Plain(filled.Text)
	}).Text)
}

// TitleStatements lists those formulas.
func TitleStatements(title *fault.Source) (all []Statement) {
	for _, span := range formulas.InPlainText(title.Text) {
		if formula := title.Cut(span[2], span[3]); exact.Val.MatchString(formula.Text) {
			all = append(all, Statement{Statement: exact.Statement{Kind: exact.Formula, Source: formula}})
		}
	}
	return all
}
