package markdown

import (
	"errors"
	"fmt"
	"html/template"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

const barAdvice = `a | in a formula or in code ends a cell too, so write \| there, or \lvert x \rvert`

// table refuses a row with too many cells, whose end goldmark would drop.
func (r *renderer) table(node ast.Node) template.HTML {
	columns := len(node.(*east.Table).Alignments)
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		line, _, _ := strings.Cut(r.tree.Source.Text[row.Pos():], "\n")
		line = strings.TrimSpace(strings.ReplaceAll(line, `\|`, "!"))
		line = strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|")
		if cells := 1 + strings.Count(line, "|"); cells > columns {
			r.fail(row, fmt.Errorf("this row has %d cells and the table has %d columns, so its end would be lost; %s", cells, columns, barAdvice))
		} else if formulas.HasBar(line) {
			r.fail(row, errors.New("this row cuts a formula in two; "+barAdvice))
		}
	}
	return scrolling(syntax.HTMLf("<table>\n%s</table>", r.children(node))) + "\n"
}

var delimiterRow = regexp.MustCompile(`^\s*\|?(?:\s*:?-+:?\s*\|)+(?:\s*:?-+:?)?\s*$`)

// failedTable recognises a paragraph that was meant to be a table.
func (r *renderer) failedTable(paragraph ast.Node) error {
	for i := 1; i < paragraph.Lines().Len(); i++ {
		if line := paragraph.Lines().At(i); delimiterRow.Match(line.Value(r.tree.Bytes)) {
			header := r.tree.Source.At(paragraph.Lines().At(i - 1).Start)
			return header.Locate(errors.New("this header has more cells than the line of dashes under it; " + barAdvice))
		}
	}
	return nil
}
