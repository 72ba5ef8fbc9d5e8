package rawhtml

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
)

// A Block starts with a tag such as <details>, and lasts until a blank line. As on GitHub, stars and brackets in it
// are text. Unlike goldmark's, it is read for its formulas, values and comments.
type Block struct {
	ast.BaseBlock
	Pre bool // The block starts with <pre>, and lasts until </pre>.
}

func (*Block) Kind() ast.NodeKind { return KindBlock }
func (*Block) Dump([]byte, int)   {}

// BlockParser finds each [Block].
type BlockParser struct{}

func (BlockParser) CanInterruptParagraph() bool                 { return true }
func (BlockParser) CanAcceptIndentedLine() bool                 { return false }
func (BlockParser) Close(ast.Node, text.Reader, parser.Context) {}

func (BlockParser) Trigger() []byte { return []byte{'<'} }

var blockTag = regexp.MustCompile(`(?i)^\s*<(/?(?:` + strings.Join(safehtml.Blocks, "|") + `))(?:\s|/?>|$)`)

func (BlockParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	start := blockTag.FindSubmatch(line)
	if start == nil {
		return nil, parser.NoChildren
	}
	block := &Block{Pre: strings.EqualFold(string(start[1]), "pre")}
	block.Lines().Append(segment)
	reader.AdvanceToEOL()
	return block, parser.NoChildren
}

func (BlockParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	line, segment := reader.PeekLine()
	last := node.Lines().At(node.Lines().Len() - 1)
	ends := util.IsBlank(line) || node.Lines().Len() == 1 && headingLine.Match(last.Value(reader.Source()))
	if node.(*Block).Pre {
		ends = bytes.Contains(bytes.ToLower(last.Value(reader.Source())), []byte("</pre>"))
	}
	if ends {
		return parser.Close
	}
	node.Lines().Append(segment)
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}
