package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// These wrap goldmark's HTML parsers so that they see comments only. All other HTML stays text.

var commentStart, commentEnd = []byte("<!--"), []byte("-->")

type commentParser struct{ parser.InlineParser }

func (c commentParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	if line, _ := reader.PeekLine(); !bytes.HasPrefix(line, commentStart) {
		return nil
	}
	return c.InlineParser.Parse(parent, reader, pc)
}

type commentBlockParser struct{ parser.BlockParser }

func (c commentBlockParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	if !bytes.HasPrefix(util.TrimLeftSpace(line), commentStart) {
		return nil, parser.NoChildren
	}
	_, after, closed := bytes.Cut(reader.Source()[segment.Start:], commentEnd)
	if !closed {
		p := passageOf(pc)
		p.fail(parent, p.source.At(segment.Start).Errorf("this comment is never closed, so the rest of the page would be lost; end it with -->"))
	}
	// A block would take the words after the comment with it.
	if rest, _, _ := bytes.Cut(after, []byte("\n")); !util.IsBlank(rest) {
		return nil, parser.NoChildren
	}
	return c.BlockParser.Open(parent, reader, pc)
}
