package comment

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// markText is what a mark is spelt as, for the parsers that look at the text around them.
const markText = opening + closing

var (
	KindMark = ast.NewNodeKind("Mark")
	KindLine = ast.NewNodeKind("CommentLine")
)

// A Mark is the node that stands where a comment did.
type Mark struct {
	ast.BaseInline
	Comment *Comment
}

func (*Mark) Kind() ast.NodeKind { return KindMark }
func (*Mark) Dump([]byte, int)   {}

// A Line is a block that has nothing but marks.
type Line struct{ ast.BaseBlock }

func (*Line) Kind() ast.NodeKind { return KindLine }
func (*Line) Dump([]byte, int)   {}

// Parsers are what a parser needs to read a cut. It must be given the cut's [Cut.Context].
func Parsers() []parser.Option {
	return []parser.Option{
		parser.WithBlockParsers(util.Prioritized(markLineParser{}, 50), util.Prioritized(indentParser{}, 450)),
		parser.WithInlineParsers(util.Prioritized(markParser{}, 10)),
	}
}

var cutKey = parser.NewContextKey()

// Context returns a new context in which to parse the cut.
func (c *Cut) Context() parser.Context {
	pc := parser.NewContext()
	pc.Set(cutKey, c)
	return pc
}

func cutOf(pc parser.Context) *Cut { return pc.Get(cutKey).(*Cut) }

type markParser struct{}

func (markParser) Trigger() []byte { return []byte{'<'} }

func (markParser) Parse(_ ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	_, segment := reader.PeekLine()
	c := cutOf(pc).marks[segment.Start]
	if c == nil {
		return nil
	}
	reader.Advance(len(markText))
	mark := &Mark{Comment: c}
	mark.SetPos(segment.Start)
	return mark
}

type markLineParser struct{ lineParser }

func (markLineParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	if !util.IsBlank(bytes.ReplaceAll(line, []byte(markText), nil)) {
		return nil, parser.NoChildren
	}
	segment = segment.TrimLeftSpace(reader.Source())
	node := new(Line)
	node.Lines().Append(segment.TrimRightSpace(reader.Source()))
	reader.AdvanceToEOL()
	return node, parser.NoChildren
}

func (markLineParser) Continue(ast.Node, text.Reader, parser.Context) parser.State {
	return parser.Close
}

// Skip returns the first of a node and its later siblings that is not a line of comments.
func Skip(node ast.Node) ast.Node {
	for node != nil && node.Kind() == KindLine {
		node = node.NextSibling()
	}
	return node
}

var marksInCode = regexp.MustCompile(`(?m)^[ \t]*(?:` + markText + `[ \t]*)+\n|` + markText)

// WithoutMarks returns the text of an indented block of code, in which no parser has taken the marks.
func WithoutMarks(code string) string { return marksInCode.ReplaceAllString(code, "") }
