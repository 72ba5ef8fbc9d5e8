package formulas

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A Block is a formula between $$ lines. It is a block, so that a line in it
// that starts with + or = is not taken for a list or a heading.
type Block struct {
	ast.BaseBlock
	Closed bool
}

func (*Block) Kind() ast.NodeKind { return KindBlock }
func (*Block) IsRaw() bool        { return true }
func (*Block) Dump([]byte, int)   {}

// BlockParser finds each [Block].
type BlockParser struct{}

func (BlockParser) CanInterruptParagraph() bool                 { return true }
func (BlockParser) CanAcceptIndentedLine() bool                 { return false }
func (BlockParser) Close(ast.Node, text.Reader, parser.Context) {}
func (BlockParser) Trigger() []byte                             { return []byte{'$'} }

func (BlockParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	body, ok := bytes.CutPrefix(line[max(pc.BlockOffset(), 0):], []byte("$$"))
	if !ok || closingDollars(body) >= 0 || closesFormula(pc.LastOpenedBlock().Node, reader.Source()) {
		return nil, parser.NoChildren // These are the inline parser's.
	}
	node := &Block{}
	node.Lines().Append(text.NewSegment(segment.Stop-len(body), segment.Stop))
	reader.AdvanceToEOL()
	return node, parser.NoChildren
}

func (BlockParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	line, segment := reader.PeekLine()
	if util.IsBlank(line) {
		return parser.Close
	}
	end := closingDollars(line)
	if end < 0 {
		node.Lines().Append(segment)
		reader.AdvanceToEOL()
		return parser.Continue | parser.NoChildren
	}
	node.(*Block).Closed = true
	node.Lines().Append(segment.WithStop(segment.Stop - len(line[end:])))
	reader.Advance(end + 2) // Any text after it starts a paragraph.
	return parser.Close
}

var codeSpans = regexp.MustCompile("`[^`]*`")

// closesFormula reports whether an open paragraph is waiting for a closing $$.
func closesFormula(last ast.Node, source []byte) bool {
	if !ast.IsParagraph(last) {
		return false
	}
	return bytes.Count(codeSpans.ReplaceAll(last.Lines().Value(source), nil), []byte("$$"))%2 == 1
}
