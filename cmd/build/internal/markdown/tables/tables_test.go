package tables

import (
	"fmt"
	"strings"
	"testing"

	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

func TestATableThatWouldLoseWordsIsRefused(t *testing.T) {
	p := parser.NewParser(
		parser.WithBlockParsers(parser.DefaultBlockParsers()...),
		parser.WithParagraphTransformers(util.Prioritized(extension.NewTableParagraphTransformer(), 0)),
	)
	for source, want := range map[string]string{
		"| a |\n|---|\n| b \\| c |":       "<nil>",
		"| a |\n|---|\n| b | c |":         "this row has 2 cells",
		"| a | b |\n|---|---|\n| $x|y$ |": "cuts a formula in two",
		"| a | b |\n|---|":                "this header has more cells",
	} {
		tree := &syntax.Tree{Source: &fault.Source{Text: source}, Bytes: []byte(source)}
		block := p.Parse(text.NewReader(tree.Bytes)).FirstChild()
		err := CheckParagraph(tree, block)
		if table, ok := block.(*east.Table); ok {
			err = CheckRows(tree, table)
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: want %q, got %v", source, want, err)
		}
	}
}

func TestOnlyAWideTableShrinks(t *testing.T) {
	for letters, class := range map[int]string{5: `"scroll"`, 50: `"scroll shrinks"`, 500: `"scroll shrinks breaks"`} {
		got := Scrolling(syntax.HTMLf("<table><tr><td>%s</td></tr></table>", strings.Repeat("x", letters)))
		if !strings.Contains(string(got), class) {
			t.Errorf("a word of %d letters gives %s", letters, got)
		}
	}
}
