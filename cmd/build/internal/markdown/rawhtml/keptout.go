package rawhtml

import (
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// OnlyInMarkdown keeps a parser out of blocks of HTML, and out of any elements that are named.
func OnlyInMarkdown(p parser.InlineParser, elements ...string) parser.InlineParser {
	return keptOut{InlineParser: p, ofBlocks: true, ofElements: elements}
}

// NotInCode keeps a parser out of the elements that hold code.
func NotInCode(p parser.InlineParser) parser.InlineParser {
	return keptOut{InlineParser: p, ofElements: codeElements}
}

var codeElements = []string{"code", "pre"}

// IsCode reports whether the tag's element holds code.
func (t *Tag) IsCode() bool { return slices.Contains(codeElements, t.Data) }

// A keptOut parser leaves some HTML alone.
type keptOut struct {
	parser.InlineParser
	ofBlocks   bool
	ofElements []string
}

func (k keptOut) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	excludes := func(t *Tag) bool { return t.block == parent && slices.Contains(k.ofElements, t.Data) }
	if k.ofBlocks && parent.Kind() == KindBlock || slices.ContainsFunc(stateOf(pc).open, excludes) {
		return nil
	}
	return k.InlineParser.Parse(parent, reader, pc)
}

func (k keptOut) CloseBlock(parent ast.Node, reader text.Reader, pc parser.Context) {
	if closer, ok := k.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, reader, pc)
	}
}
