// Package tables refuses a table that would lose some of its words, and fits a wide one to a screen and to paper.
package tables

import (
	"errors"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

const barAdvice = `a | in a formula or in code ends a cell too, so write \| there, or \lvert x \rvert`

// CheckRows refuses a row with too many cells, whose end goldmark would drop, and one that cuts a formula in two.
func CheckRows(tree *syntax.Tree, table *east.Table) error {
	var errs []error
	columns := len(table.Alignments)
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		line, _, _ := strings.Cut(tree.Source.Text[row.Pos():], "\n")
		line = strings.TrimSpace(strings.ReplaceAll(line, `\|`, "!"))
		line = strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|")
		if cells := 1 + strings.Count(line, "|"); cells > columns {
			errs = append(errs, tree.Place(row).Errorf("this row has %d cells and the table has %d columns, "+
				"so its end would be lost; %s", cells, columns, barAdvice))
		} else if formulas.HasBar(line) {
			errs = append(errs, tree.Place(row).Errorf("this row cuts a formula in two; %s", barAdvice))
		}
	}
	return errors.Join(errs...)
}

var delimiterRow = regexp.MustCompile(`^\s*\|?(?:\s*:?-+:?\s*\|)+(?:\s*:?-+:?)?\s*$`)

// CheckParagraph refuses a paragraph that was meant to be a table.
func CheckParagraph(tree *syntax.Tree, paragraph ast.Node) error {
	for i := 1; i < paragraph.Lines().Len(); i++ {
		if line := paragraph.Lines().At(i); delimiterRow.Match(line.Value(tree.Bytes)) {
			header := tree.Source.At(paragraph.Lines().At(i - 1).Start)
			return header.Errorf("this header has more cells than the line of dashes under it; %s", barAdvice)
		}
	}
	return nil
}
