package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// span returns the text of a code span, and what follows its = if it starts with one.
func (d *Document) span(node ast.Node) (text string, expression *fault.Source) {
	pieces := []fault.Piece{{From: node.Pos()}}
	for _, part := range syntax.Descendants[*ast.Text](node) {
		words := strings.ReplaceAll(string(part.Value(d.tree.Bytes)), "\n", " ")
		pieces = append(pieces, fault.Piece{Text: words, From: part.Segment.Start})
	}
	span := d.tree.Source.Passage(pieces...)
	if strings.HasPrefix(span.Text, "=") {
		expression = span.Cut(len("="), len(span.Text))
	}
	return span.Text, expression
}

// spanValue returns what a code span stands for: a computed value, or its own text as code.
func (r *renderer) spanValue(node ast.Node) (exact.Value, error) {
	text, expression := r.span(node)
	if expression == nil || !exact.IsQuote(expression.Text, r.Values(expression.At(0))) {
		return exact.Value{Text: text, HTML: syntax.HTMLf("<code>%s</code>", text)}, nil
	}
	value, err := exact.Print(expression, r.Values(expression.At(0)))
	if err != nil {
		return exact.Missing, fault.ErrReported
	}
	if reversible.MatchString(value.Text) {
		value.HTML = syntax.HTMLf(`<span dir="ltr">%s</span>`, value.HTML)
	}
	return value, nil
}

// reversible matches a value that right-to-left text would turn round: a negative number, a power, or a list of piles.
var reversible = regexp.MustCompile(`^-|×|, `)

// fillValues replaces each \val{…} in a formula.
func (page *Page) fillValues(formula *fault.Source) (*fault.Source, error) {
	return exact.Fill(formula, page.Values(formula.At(0)))
}
