package comment

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// Whatever is not cut out reaches the page. So each <!-- that is left must stand in code that plainly means to show it:
// a span that is just a comment, or a fence. Code whose backticks do not all pair off may be an accident.

var (
	delimiter    = regexp.MustCompile(`\\?(?:<!--|-->)`)
	figureFence  = regexp.MustCompile("(?i)(?:```|~~~)[ \t]*figure\\b")
	justComment  = regexp.MustCompile(`(?s)^<!--(?:.*-->)?$`)
	bareBacktick = regexp.MustCompile("(?:^|[^\\\\])(?:\\\\\\\\)*`")
)

// checkShown refuses any part of a comment that would be published, unless it is meant to be.
func (t *Text) checkShown(tree *syntax.Tree) error {
	code, err := checkCode(tree)
	if err != nil {
		return err
	}
	paragraphEnds := map[int]bool{}
	for _, node := range syntax.Descendants[ast.Node](tree.Root) {
		if syntax.IsParagraph(node) && node.Lines().Len() > 0 {
			paragraphEnds[node.Lines().At(node.Lines().Len()-1).Stop] = true
		}
	}
	next := 0 // This is the first comment that has not been passed.
	for _, match := range delimiter.FindAllStringIndex(t.source.Text, -1) {
		for next < len(t.comments) && t.comments[next].to <= match[0] {
			next++
		}
		at := t.source.At(match[0])
		if next < len(t.comments) && t.comments[next].from <= match[0] || AnyHolds(code, at) {
			continue
		}
		// The first comment may be the broken one, so a whole one later on its line counts too.
		mayEndComment := next > 0 || next < len(t.comments) && !strings.Contains(t.source.Text[match[1]:t.comments[next].from], "\n")
		switch typed := t.source.Text[match[0]:match[1]]; {
		case typed == opening:
			return at.Errorf("this is not a whole comment, so its words would be published; end it with -->, " +
				"and start it on a line of its own if it holds a blank one, or put a backslash before it if it is text")
		case typed == closing && (mayEndComment || paragraphEnds[match[1]]):
			return at.Errorf("this may be an arrow, or the end of a comment whose words would be published; " +
				"for an arrow write → or \\-->, or else see that the comment starts with <!-- and holds no other -->")
		}
	}
	return nil
}

// checkCode returns where the spans and fences are. It refuses one that may have taken in a comment by accident.
func checkCode(tree *syntax.Tree) (code []Span, err error) {
	unpaired := unpairedFence(tree)
	for _, node := range syntax.Descendants[ast.Node](tree.Root) {
		var words string
		var end int
		switch n := node.(type) {
		case *ast.FencedCodeBlock:
			words = tree.Lines(n).Text
			if words != "" {
				end = n.Lines().At(n.Lines().Len() - 1).Stop
			}
			// A figure's keys are never shown, and its Markdown is checked in its turn.
			isPrivate := strings.Contains(words, opening) || figureFence.MatchString(words)
			if unpaired != nil && isPrivate && (tree.Language(n) != "figure" || holdsFence(tree, n)) {
				return nil, tree.Place(unpaired).Errorf("this fence is not closed, or one above it is not, so a comment or " +
					"a figure would be published as code; add the missing line, or lengthen a fence that is meant to show another")
			}
		case *ast.CodeSpan:
			for _, line := range syntax.Descendants[*ast.Text](n) {
				words += string(line.Value(tree.Bytes))
				end = line.Segment.Stop
			}
			if strings.Contains(words, opening) && (!justComment.MatchString(words) || hasLoneBacktick(tree, n.Parent())) {
				return nil, tree.Place(n).Errorf("the comment after this backtick would be published as code; " +
					"add any backtick that is missing, write \\` for one that is text, or put an example of a comment in a fence")
			}
		}
		if words != "" {
			code = append(code, Span{tree.Place(node).InFile().Offset, tree.Source.At(end-1).InFile().Offset + 1})
		}
	}
	return code, nil
}

func hasLoneBacktick(tree *syntax.Tree, block ast.Node) bool {
	return slices.ContainsFunc(syntax.Descendants[*ast.Text](block), func(words *ast.Text) bool {
		return words.Parent() == block && bareBacktick.Match(words.Value(tree.Bytes))
	})
}

// unpairedFence returns the first fence that has no closing line or has run into another, or nil.
// One lost line turns every later fence inside out, so the fault may lie anywhere above.
func unpairedFence(tree *syntax.Tree) ast.Node {
	for _, fence := range syntax.Descendants[*ast.FencedCodeBlock](tree.Root) {
		if _, closed := fence.AttributeString(closedMark); !closed || holdsFence(tree, fence) {
			return fence
		}
	}
	return nil
}

// holdsFence reports whether a fence holds a line that would have opened another of its own length.
func holdsFence(tree *syntax.Tree, fence ast.Node) bool {
	start := strings.TrimLeft(tree.Source.Text[fence.Pos():], margin)
	marks := strings.TrimSuffix(start, strings.TrimLeft(start, "`~"))
	return slices.ContainsFunc(strings.Split(tree.Lines(fence).Text, "\n"), func(line string) bool {
		words := strings.TrimLeft(line, " ")
		return strings.HasPrefix(words, marks) && len(line)-len(words) < codeIndent
	})
}

// fenceParser is goldmark's, but marks each fence that has a closing line.
type fenceParser struct{ parser.BlockParser }

const closedMark = "closed"

func (p fenceParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	state := p.BlockParser.Continue(node, reader, pc)
	if state == parser.Close {
		node.SetAttributeString(closedMark, true)
	}
	return state
}
