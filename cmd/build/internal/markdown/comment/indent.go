package comment

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// People indent the branches of a condition, and to Markdown four spaces mean code.
// So in a branch that starts indented, indentation is passed over.

const codeIndent = 4

var (
	indentedLine  = regexp.MustCompile(`^[ >]*(?: {4}|\t)[ \t]*$`)
	indentedBelow = regexp.MustCompile(`^[\s>]*\n[ >]*(?: {4}|\t)[ \t]*\S`)
)

// indentedBranches returns the conditions that are indented, or whose words are. They are in order, and none holds
// another.
func (t *Text) indentedBranches() (spans []Span) {
	done := 0
	for _, c := range t.comments {
		if !c.isMarker() || c.Kind == EndIf || c.from < done {
			continue
		}
		lineStart := len(strings.TrimRight(t.source.Text[:c.from], margin))
		startsLine := lineStart == 0 || t.source.Text[lineStart-1] == '\n'
		before, after := t.source.Text[lineStart:c.from], t.source.Text[c.to:c.end.to]
		if startsLine && (indentedLine.MatchString(before) || indentedBelow.MatchString(after)) {
			spans = append(spans, Span{t.source.At(lineStart).InFile().Offset, c.end.Place.InFile().Offset})
			done = c.end.to
		}
	}
	return spans
}

func (c *Cut) isInIndentedBranch(offset int) bool { return AnyHolds(c.indented, c.Source.At(offset)) }

var kindIndent = ast.NewNodeKind("Indent")

// An indent holds indented blocks while they are parsed.
type indent struct {
	ast.BaseBlock
	width int
}

func (*indent) Kind() ast.NodeKind { return kindIndent }
func (*indent) Dump([]byte, int)   {}

// indentParser reads what would be a block of indented code as Markdown.
type indentParser struct{ everywhere bool }

func (indentParser) Trigger() []byte             { return nil }
func (indentParser) CanInterruptParagraph() bool { return false }
func (indentParser) CanAcceptIndentedLine() bool { return true }

func (p indentParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	firstWord := segment.Stop - len(util.TrimLeftSpace(line))
	if !p.everywhere && !cutOf(pc).isInIndentedBranch(firstWord) {
		return nil, parser.NoChildren
	}
	width, _ := util.IndentWidth(line, reader.LineOffset())
	if width < codeIndent || !passIndent(reader, width) {
		return nil, parser.NoChildren
	}
	return &indent{width: width}, parser.HasChildren
}

func (indentParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	if line, _ := reader.PeekLine(); util.IsBlank(line) || passIndent(reader, node.(*indent).width) {
		return parser.Continue | parser.HasChildren
	}
	return parser.Close
}

// Close puts the blocks where they would have been with no indentation.
func (indentParser) Close(node ast.Node, _ text.Reader, _ parser.Context) {
	parent := node.Parent()
	for node.FirstChild() != nil {
		parent.InsertBefore(parent, node, node.FirstChild())
	}
	parent.RemoveChild(parent, node)
}

func passIndent(reader text.Reader, width int) bool {
	line, _ := reader.PeekLine()
	position, padding := util.IndentPosition(line, reader.LineOffset(), width)
	if position < 0 || util.IsBlank(line) {
		return false
	}
	reader.AdvanceAndSetPadding(position, padding)
	return true
}
