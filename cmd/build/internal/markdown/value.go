package markdown

import (
	"errors"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// spanValue returns what a code span stands for: a computed value, or its own text as code.
func (p *passage) spanValue(node ast.Node) (exact.Value, error) {
	pieces := []fault.Piece{{From: node.Pos()}}
	for _, part := range descendants[*ast.Text](node) {
		pieces = append(pieces, fault.Piece{Text: strings.ReplaceAll(string(part.Value(p.bytes)), "\n", " "), From: part.Segment.Start})
	}
	span := p.source.Passage(pieces...)
	code := exact.Value{Text: span.Text, HTML: markup("<code>%s</code>", span.Text)}
	text, computed := strings.CutPrefix(span.Text, "=")
	// A lone name in lower case is meant as a value even if both its halves are misspelt. A1.B2 is a spreadsheet's.
	if lone := exact.IsValue(text) && text == strings.ToLower(text); !computed || !lone && !exact.Mentions(text, p.Values) {
		return code, nil
	}
	value, err := exact.Evaluate(span.Cut(len("="), len(span.Text)), p.Values)
	if reversible.MatchString(value.Text) {
		value.HTML = markup(`<span dir="ltr">%s</span>`, value.HTML)
	}
	return value, err
}

// reversible matches a value that right-to-left text would turn round: a negative number, a power, or a list of piles.
var reversible = regexp.MustCompile(`^-|×|, `)

// fillValues replaces each \val{…} in a formula.
func fillValues(formula *fault.Source, values exact.Lookup) (*fault.Source, error) {
	var errs []error
	done := 0
	filled := formula.Replace(exact.Val.FindAllStringSubmatchIndex(formula.Text, -1), func(match []int) string {
		value, err := exact.Evaluate(formula.Cut(match[2], match[3]), values)
		before, after := formula.Text[done:match[0]], formula.Text[match[1]:]
		errs, done = append(errs, err), match[1]
		return keepWhole(strings.TrimSpace(before), value.TeX, strings.TrimSpace(after))
	})
	return filled, errors.Join(errs...)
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
