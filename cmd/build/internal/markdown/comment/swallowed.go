package comment

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// One lost backtick makes code of what follows it, and a comment in code is published.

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

var (
	fenceLine    = regexp.MustCompile("(?m)^ {0,3}(``+|~~+)[ \t]*([^`\n]*)$")
	figureFence  = regexp.MustCompile("(?i)(?:```|~~~)[ \t]*figure\\b")
	bareBacktick = regexp.MustCompile("(?:^|[^\\\\])(?:\\\\\\\\)*`")
)

// checkFence refuses a fence that has run on over a comment or a figure.
func checkFence(tree *syntax.Tree, fence ast.Node) error {
	body := tree.Lines(fence).Text
	if !strings.Contains(body, opening) && !figureFence.MatchString(body) {
		return nil
	}
	start := strings.TrimLeft(tree.Source.Text[fence.Pos():], margin)
	marks := strings.TrimSuffix(start, strings.TrimLeft(start, "`~"))
	_, closed := fence.AttributeString(closedMark)
	runsOn := !closed && tree.Language(fence) != "figure" // A figure's comments are hidden in any case.
	for _, line := range fenceLine.FindAllStringSubmatch(body, -1) {
		opensAnother := line[2] != "" && strings.HasPrefix(line[1], marks)
		lacksOneMark := line[2] == "" && len(marks) == 3 && line[1] == marks[1:]
		runsOn = runsOn || opensAnother || lacksOneMark
	}
	if !runsOn {
		return nil
	}
	return tree.Place(fence).Errorf("this fence is not closed, so a comment or a figure after it would be published "+
		"as code; end it with a line of %s, or make it longer if it is meant to show another fence", marks)
}

// checkSpans refuses a comment between backticks, in a block where some backtick has no partner.
func checkSpans(tree *syntax.Tree, block ast.Node) error {
	var swallower ast.Node
	unmatched := false
	for child := block.FirstChild(); child != nil; child = child.NextSibling() {
		switch n := child.(type) {
		case *ast.Text:
			unmatched = unmatched || bareBacktick.Match(n.Value(tree.Bytes))
		case *ast.CodeSpan:
			for _, line := range syntax.Descendants[*ast.Text](n) {
				if swallower == nil && strings.Contains(string(line.Value(tree.Bytes)), opening) {
					swallower = n
				}
			}
		}
	}
	if swallower == nil || !unmatched {
		return nil
	}
	return tree.Place(swallower).Errorf("a backtick in this paragraph has no partner, so the comment after this one " +
		"would be published as code; add the missing backtick, or write \\` for one that is text")
}
