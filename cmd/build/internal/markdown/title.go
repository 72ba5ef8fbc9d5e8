package markdown

import (
	"regexp"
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

// quoted matches what may be a value, in text that is not Markdown.
var quoted = regexp.MustCompile("`=([^`]+)`")

// Plain fills in the values and spells out the formulas of such text, as a title or a description is.
func Plain(text *fault.Source, values Values) string {
	text = text.Replace(quoted.FindAllStringSubmatchIndex(text.Text, -1), func(span []int) string {
		expression := text.Cut(span[2], span[3])
		if !exact.IsQuote(expression.Text, values(expression.At(0))) {
			return text.Text[span[0]:span[1]]
		}
		value, _ := exact.Print(expression, values(expression.At(0))) // Its statement reports any fault.
		return value.Text
	})
	return strings.TrimSpace(text.Replace(formulas.InPlainText(text.Text), func(span []int) string {
		filled, _ := (&Page{Values: values}).fillValues(text.Cut(span[2], span[3]))
		return tex.Plain(filled.Text)
	}).Text)
}

// PlainStatements lists those values, and the formulas that have one.
func PlainStatements(text *fault.Source) (all []Statement) {
	add := func(kind exact.Kind, span []int) {
		all = append(all, Statement{Statement: exact.Statement{Kind: kind, Source: text.Cut(span[2], span[3])}})
	}
	for _, span := range quoted.FindAllStringSubmatchIndex(text.Text, -1) {
		add(exact.Quote, span)
	}
	for _, span := range formulas.InPlainText(text.Text) {
		if exact.Val.MatchString(text.Text[span[2]:span[3]]) {
			add(exact.Formula, span)
		}
	}
	return all
}
