package markdown

import (
	"bytes"
	"errors"
	"html/template"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// Comments are dropped, once any claim in them is checked. Among words, one is an ast.RawHTML.

var kindCommentBlock = ast.NewNodeKind("CommentBlock")

// A commentBlock is a comment that starts a line. It may hold blank lines and anything else.
type commentBlock struct{ fenced }

func (*commentBlock) Kind() ast.NodeKind { return kindCommentBlock }

type commentBlockParser struct{ fencedParser }

func (commentBlockParser) Trigger() []byte { return []byte{'<'} }

var closedComments = regexp.MustCompile(`^\s*(?:<!--.*?-->\s*)*`)

func (commentBlockParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	rest := line[len(closedComments.Find(line)):]
	if len(rest) > 0 && (!bytes.HasPrefix(rest, []byte("<!--")) || bytes.Contains(rest, []byte("-->"))) {
		return nil, parser.NoChildren // there are words on this line, so it is a paragraph
	}
	comment := &commentBlock{fenced{closed: len(rest) == 0}}
	comment.Lines().Append(segment)
	reader.AdvanceToEOL()
	return comment, parser.NoChildren
}

func (commentBlockParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	comment := node.(*commentBlock)
	if comment.closed {
		return parser.Close
	}
	line, segment := reader.PeekLine()
	if end := bytes.Index(line, []byte("-->")); end >= 0 {
		comment.closed = true
		comment.Lines().Append(segment.WithStop(segment.Stop - len(line[end+len("-->"):])))
		reader.Advance(end + len("-->")) // any text after it starts a paragraph
		return parser.Close
	}
	comment.Lines().Append(segment)
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

var commentText = regexp.MustCompile(`(?s)<!--(.*?)-->`)

// comments returns what stands inside each comment that a node is.
func (d *Document) comments(node ast.Node) (inside []*fault.Source) {
	var source *fault.Source
	switch n := node.(type) {
	case *commentBlock:
		source = d.lines(n)
	case *ast.RawHTML:
		source = d.passage(n, n.Segments)
	default:
		return nil
	}
	for _, match := range commentText.FindAllStringSubmatchIndex(source.Text, -1) {
		inside = append(inside, source.Cut(match[2], match[3]))
	}
	return inside
}

// afterComments returns the first of a node and its later siblings that is not a comment.
func afterComments(node ast.Node) ast.Node {
	for node != nil && node.Kind() == kindCommentBlock {
		node = node.NextSibling()
	}
	return node
}

func (p *passage) commentBlock(node ast.Node) template.HTML {
	if !node.(*commentBlock).closed {
		p.fail(node, errors.New("this comment is never closed, so what follows would be lost; end it with -->"))
	}
	return p.comment(node)
}
