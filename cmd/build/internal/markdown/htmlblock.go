package markdown

import (
	"bytes"
	"html/template"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
)

var kindHTMLBlock = ast.NewNodeKind("HTML")

// An htmlBlock starts with a tag such as <details>, and lasts until a blank line. As on GitHub, stars and brackets in it are text.
// Unlike goldmark's, it is read for its formulas, values and comments.
type htmlBlock struct {
	ast.BaseBlock
	pre bool // it lasts until </pre>
}

func (*htmlBlock) Kind() ast.NodeKind { return kindHTMLBlock }
func (*htmlBlock) Dump([]byte, int)   {}

type htmlBlockParser struct{}

func (htmlBlockParser) CanInterruptParagraph() bool                 { return true }
func (htmlBlockParser) CanAcceptIndentedLine() bool                 { return false }
func (htmlBlockParser) Close(ast.Node, text.Reader, parser.Context) {}

func (htmlBlockParser) Trigger() []byte { return []byte{'<'} }

var blockTag = regexp.MustCompile(`(?i)^\s*<(/?(?:` + strings.Join(safehtml.Blocks, "|") + `))(?:\s|/?>|$)`)

func (htmlBlockParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	start := blockTag.FindSubmatch(line)
	if start == nil {
		return nil, parser.NoChildren
	}
	block := &htmlBlock{pre: strings.EqualFold(string(start[1]), "pre")}
	block.Lines().Append(segment)
	reader.AdvanceToEOL()
	return block, parser.NoChildren
}

func (htmlBlockParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	line, segment := reader.PeekLine()
	last := node.Lines().At(node.Lines().Len() - 1)
	ends := util.IsBlank(line) || node.Lines().Len() == 1 && headingLine.Match(last.Value(reader.Source()))
	if node.(*htmlBlock).pre {
		ends = bytes.Contains(bytes.ToLower(last.Value(reader.Source())), []byte("</pre>"))
	}
	if ends {
		return parser.Close
	}
	node.Lines().Append(segment)
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

func (r *renderer) htmlBlock(node ast.Node) template.HTML { return r.children(node) + "\n" }
