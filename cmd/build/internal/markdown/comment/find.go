package comment

import (
	"bytes"
	"cmp"
	"errors"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

const opening, closing = "<!--", "-->"

// A Text is some Markdown whose comments have been found.
type Text struct {
	source   *fault.Source
	comments []*Comment
}

// A Finder finds comments anywhere but in a fence or between backticks. It parses just enough to know where those are.
type Finder struct{ parser parser.Parser }

// NewFinder takes the parser of blocks of HTML, inside which even a comment on a line of its own is among words.
func NewFinder(htmlBlocks parser.BlockParser) Finder {
	return Finder{parser.NewParser(
		parser.WithBlockParsers(formulas.Uninterrupted([]util.PrioritizedValue{
			util.Prioritized(blockParser{}, 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(parser.NewListParser(), 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(indentParser{everywhere: true}, 500),
			util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized(fenceParser{parser.NewFencedCodeBlockParser()}, 700),
			util.Prioritized(formulas.BlockParser{}, 750),
			util.Prioritized(parser.NewBlockquoteParser(), 800),
			util.Prioritized(htmlBlocks, 900),
			util.Prioritized(parser.NewParagraphParser(), 1000),
		})...),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(syntax.OnlyAt(opening, parser.NewRawHTMLParser()), 200), // Tags stay text, so that a comment inside one is found too.
		),
	)}
}

// Find lists the comments in some Markdown. The text is nil if some would be published,
// or its conditions do not fit together.
func (f Finder) Find(source *fault.Source) (*Text, error) {
	t := &Text{source: source}
	if !strings.Contains(source.Text, opening) && !strings.Contains(source.Text, closing) && !figureFence.MatchString(source.Text) {
		return t, nil
	}
	var faults fault.List
	context := parser.NewContext()
	tree := syntax.NewState(context, source).Tree
	tree.Root = f.parser.Parse(text.NewReader(tree.Bytes), parser.WithContext(context))
	for _, node := range syntax.Descendants[ast.Node](tree.Root) {
		switch n := node.(type) {
		case *block:
			faults.Add(t.add(n.Lines(), Comment{block: true, inList: n.inList}))
		case *ast.RawHTML:
			faults.Add(t.add(n.Segments, Comment{}))
		case *formulas.Block: // Even a comment on a line of its own must not end a formula.
			faults.Add(t.add(n.Lines(), Comment{}))
		}
	}
	if err := t.checkShown(tree); err != nil {
		return nil, cmp.Or(faults.Err(), err) // A comment that holds another also leaves its end behind.
	}
	if err := t.matchMarkers(); err != nil {
		return nil, errors.Join(err, faults.Err())
	}
	return t, faults.Err()
}

var wholeComment = regexp.MustCompile(`(?s)<!--(?:-?>|(.*?)(?:-->|\z))`)

// add notes each comment in some lines. The pattern says where they all stand.
func (t *Text) add(lines *text.Segments, pattern Comment) error {
	var pieces []fault.Piece
	for _, line := range lines.Sliced(0, lines.Len()) {
		pieces = append(pieces, t.source.Piece(line.Start, line.Stop))
	}
	typed := t.source.Passage(pieces...) // It lacks the margin of any quotation.
	var errs []error
	for _, match := range wholeComment.FindAllStringSubmatchIndex(typed.Text, -1) {
		inside := typed.Cut(max(match[2], 0), max(match[3], 0))
		c := pattern
		c.Kind, c.Words = classify(inside)
		c.Place = typed.At(match[0])
		c.from = c.Place.In(t.source).Offset
		c.to = typed.At(match[1]-1).In(t.source).Offset + 1
		t.comments = append(t.comments, &c)

		if match[3] == match[1] {
			errs = append(errs, c.Place.Errorf("this comment is never closed, so what follows would be lost; "+
				"end it with -->"))
		} else if at := strings.Index(inside.Text, opening); at >= 0 {
			errs = append(errs, inside.At(at).Errorf("a comment cannot hold another, "+
				"so the first ends where this one does; close the first before this"))
		}
	}
	return errors.Join(errs...)
}

var kindBlock = ast.NewNodeKind("CommentBlock")

// A block is a line that has nothing but comments. The last may run on over blank lines and anything else.
type block struct {
	ast.BaseBlock
	closed, inList bool
}

func (*block) Kind() ast.NodeKind { return kindBlock }
func (*block) IsRaw() bool        { return true }
func (*block) Dump([]byte, int)   {}

// lineParser is what the parsers of a line of comments and of a line of marks have in common.
type lineParser struct{}

func (lineParser) Trigger() []byte                             { return []byte{'<'} }
func (lineParser) CanInterruptParagraph() bool                 { return true }
func (lineParser) CanAcceptIndentedLine() bool                 { return true }
func (lineParser) Close(ast.Node, text.Reader, parser.Context) {}

type blockParser struct{ lineParser }

var closedComments = regexp.MustCompile(`^\s*(?:<!--.*?-->\s*)*`)

func (blockParser) Open(parent ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	rest := line[len(closedComments.Find(line)):]
	runsOn := bytes.HasPrefix(rest, []byte(opening))
	if len(rest) > 0 && !runsOn {
		return nil, parser.NoChildren // There are words on this line, so it is a paragraph.
	}
	b := &block{closed: !runsOn, inList: isInList(parent)}
	b.Lines().Append(segment)
	reader.AdvanceToEOL()
	return b, parser.NoChildren
}

// isInList reports whether a parent's next child would stand in a list, or just after one.
func isInList(parent ast.Node) bool {
	switch last := parent.LastChild().(type) {
	case *ast.List:
		return true
	case *block:
		return last.inList
	}
	return parent.Kind() == ast.KindListItem
}

func (blockParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	b := node.(*block)
	if b.closed {
		return parser.Close
	}
	line, segment := reader.PeekLine()
	if end := bytes.Index(line, []byte(closing)); end >= 0 {
		end += len(closing)
		b.closed = true
		b.Lines().Append(segment.WithStop(segment.Stop - len(line[end:])))
		reader.Advance(end) // Any text after it starts a paragraph.
		return parser.Close
	}
	b.Lines().Append(segment)
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}
