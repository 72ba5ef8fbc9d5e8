package markdown

import (
	"errors"
	"fmt"
	"html/template"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
)

const barAdvice = `a | in a formula or in code ends a cell too, so write \| there, or \lvert x \rvert`

// table refuses a row with too many cells, whose end goldmark would drop.
func (p *passage) table(node ast.Node) template.HTML {
	columns := len(node.(*east.Table).Alignments)
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		line, _, _ := strings.Cut(p.source.Text[row.Pos():], "\n")
		line = strings.TrimSpace(strings.ReplaceAll(line, `\|`, ""))
		line = strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|")
		if cells := 1 + strings.Count(line, "|"); cells > columns {
			p.fail(row, fmt.Errorf("this row has %d cells and the table has %d columns, so its end would be lost; %s", cells, columns, barAdvice))
		}
	}
	return markup("<div class=\"scroll\" tabindex=\"0\"><table>\n%s</table></div>\n", p.children(node))
}

var delimiterRow = regexp.MustCompile(`^\s*\|?(?:\s*:?-+:?\s*\|)+(?:\s*:?-+:?)?\s*$`)

// failedTable recognises a paragraph that was meant to be a table.
func (p *passage) failedTable(paragraph ast.Node) error {
	for i := 1; i < paragraph.Lines().Len(); i++ {
		if line := paragraph.Lines().At(i); delimiterRow.Match(line.Value(p.bytes)) {
			header := p.source.At(paragraph.Lines().At(i - 1).Start)
			return header.Locate(errors.New("this header has more cells than the line of dashes under it; " + barAdvice))
		}
	}
	return nil
}
