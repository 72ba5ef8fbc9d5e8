package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// span returns the text of a code span, and what follows its = if it starts with one.
func (d *Document) span(node ast.Node) (text string, expression *fault.Source) {
	pieces := []fault.Piece{{From: node.Pos()}}
	for _, part := range descendants[*ast.Text](node) {
		pieces = append(pieces, fault.Piece{Text: strings.ReplaceAll(string(part.Value(d.bytes)), "\n", " "), From: part.Segment.Start})
	}
	span := d.source.Passage(pieces...)
	if strings.HasPrefix(span.Text, "=") {
		expression = span.Cut(len("="), len(span.Text))
	}
	return span.Text, expression
}

// missing stands for a value that has none. Its statement gives the reason.
var missing = exact.Value{Text: "…", TeX: `\ldots`}

// spanValue returns what a code span stands for: a computed value, or its own text as code.
func (p *passage) spanValue(node ast.Node) (exact.Value, error) {
	text, expression := p.span(node)
	if expression == nil || !exact.IsQuote(expression.Text, p.Values(expression.At(0))) {
		return exact.Value{Text: text, HTML: markup("<code>%s</code>", text)}, nil
	}
	value, err := exact.Print(expression, p.Values(expression.At(0)))
	if err != nil {
		return missing, fault.ErrReported
	}
	if reversible.MatchString(value.Text) {
		value.HTML = markup(`<span dir="ltr">%s</span>`, value.HTML)
	}
	return value, nil
}

// reversible matches a value that right-to-left text would turn round: a negative number, a power, or a list of piles.
var reversible = regexp.MustCompile(`^-|×|, `)

// fillValues replaces each \val{…} in a formula.
func (page *Page) fillValues(formula *fault.Source) (filled *fault.Source, failure error) {
	done := 0
	filled = formula.Replace(exact.Val.FindAllStringSubmatchIndex(formula.Text, -1), func(match []int) string {
		value, err := exact.Evaluate(formula.Cut(match[2], match[3]), page.Values(formula.At(match[0])))
		if err != nil {
			value, failure = missing, fault.ErrReported
		}
		before, after := formula.Text[done:match[0]], formula.Text[match[1]:]
		done = match[1]
		return keepWhole(strings.TrimSpace(before), value.TeX, strings.TrimSpace(after))
	})
	return filled, failure
}

// keepWhole brackets a value where TeX would otherwise take only a part of it.
func keepWhole(before, tex, after string) string {
	raised := strings.HasPrefix(after, "^")
	compound := strings.Contains(tex, " ") || strings.HasPrefix(tex, "-")
	// Braces keep 2^\val{…} whole, but they also stop a long list from breaking across lines.
	if before != "" && !strings.ContainsAny(before[len(before)-1:], "={(") || raised || strings.HasPrefix(after, "_") {
		tex = "{" + tex + "}"
	}
	if raised && compound {
		return "(" + tex + ")"
	}
	return tex
}
