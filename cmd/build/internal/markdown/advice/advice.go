// Package advice finds what was plainly meant as mathematics, markup or a comment, but would be shown as typed.
// It says what to write instead, and changes nothing. All are warnings but a broken comment, which would publish
// private words.
package advice

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/rawhtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// A checker adds its messages to the faults of a run of the parser.
type checker struct{ *syntax.State }

// Check looks through a parsed tree.
func Check(state *syntax.State) {
	c := checker{state}
	for _, node := range syntax.Descendants[ast.Node](c.Root) {
		if formulas.Is(c.Tree, node) {
			c.Faults.Add(formulas.CheckEscapes(c.Tree, node))
		}
		if fence, ok := node.(*ast.FencedCodeBlock); ok {
			c.checkFence(fence)
		} else if formulas.IsDisplayed(c.Tree, node) {
			c.checkDisplay(node)
		} else if holdsWords(node) {
			prose := c.leftAsText(node)
			c.checkComments(prose)
			c.checkTeX(prose)
			c.checkMarkdown(prose, node)
			c.checkDialects(prose, node)
		}
	}
}

// holdsWords reports whether a node is a block of words, and not of other blocks.
func holdsWords(node ast.Node) bool {
	first := node.FirstChild()
	return node.Type() == ast.TypeBlock && first != nil && first.Type() == ast.TypeInline
}

// leftAsText returns those of a block's words that no parser took, with a backtick for each piece of code or formula.
func (c checker) leftAsText(block ast.Node) *fault.Source {
	pieces := []fault.Piece{{From: c.Place(block).Offset}}
	inCode := false
	for _, node := range syntax.Descendants[ast.Node](block) {
		switch n := node.(type) {
		case *rawhtml.Tag:
			if n.IsCode() {
				inCode = !n.Closes()
			}
		case *ast.CodeSpan, *formulas.Inline:
			pieces = append(pieces, fault.Piece{Text: "`", From: n.Pos()})
		case *ast.AutoLink:
			pieces = append(pieces, fault.Piece{Text: string(n.Label(c.Bytes)), From: n.Pos()})
		case *ast.Text:
			if n.Parent().Kind() != ast.KindCodeSpan && !inCode {
				pieces = append(pieces, c.Source.Piece(n.Segment.Start, n.Segment.Stop))
			}
			if n.SoftLineBreak() || n.HardLineBreak() {
				pieces = append(pieces, fault.Piece{Text: "\n", From: n.Segment.Stop})
			}
		}
	}
	return c.Source.Passage(pieces...)
}

// unescaped returns a pattern's first matches, with their groups, leaving out those that follow a backslash.
func unescaped(pattern *regexp.Regexp, text string) [][]int {
	return slices.DeleteFunc(pattern.FindAllStringSubmatchIndex(text, syntax.MaxMarks), func(match []int) bool {
		lead := text[:match[0]]
		return (len(lead)-len(strings.TrimRight(lead, `\`)))%2 == 1
	})
}
