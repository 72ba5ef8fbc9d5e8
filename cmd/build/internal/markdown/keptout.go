package markdown

import (
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// A keptOut parser leaves some HTML alone.
type keptOut struct {
	parser.InlineParser
	ofBlocks   bool
	ofElements []string
}

// onlyInMarkdown keeps a parser out of blocks of HTML, and out of any elements that are named.
func onlyInMarkdown(p parser.InlineParser, elements ...string) parser.InlineParser {
	return keptOut{p, true, elements}
}

func notInCode(p parser.InlineParser) parser.InlineParser { return keptOut{p, false, codeElements} }

var codeElements = []string{"code", "pre"}

func (k keptOut) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	if k.ofBlocks && parent.Kind() == kindHTMLBlock ||
		slices.ContainsFunc(readingOf(pc).open, func(t *tag) bool { return t.block == parent && slices.Contains(k.ofElements, t.Data) }) {
		return nil
	}
	return k.InlineParser.Parse(parent, reader, pc)
}

func (k keptOut) CloseBlock(parent ast.Node, reader text.Reader, pc parser.Context) {
	if closer, ok := k.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, reader, pc)
	}
}
