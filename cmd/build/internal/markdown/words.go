package markdown

import (
	"html"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/comment"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/live"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/rawhtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
)

// plain returns a node's words without markup, and its formulas as TeX.
func (r *renderer) plain(node ast.Node) string {
	return r.words(node, func(formula string) string { return formula })
}

// readable is like plain, but spells the formulas out.
func (r *renderer) readable(node ast.Node) string { return r.words(node, tex.Plain) }

// textWords returns the characters that a reader sees for some of a text node.
func (r *renderer) textWords(segment text.Segment) string {
	return html.UnescapeString(r.escaped(ast.NewTextSegment(segment)))
}

// words returns a node's words without markup. It writes placeMark where it passes the offset markAt.
func (r *renderer) words(node ast.Node, spell func(formula string) string) string {
	var words strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if r.markAt != nil && *r.markAt <= child.Pos() {
			words.WriteString(placeMark)
			r.markAt = nil
		}
		switch n := child.(type) {
		case *comment.Mark:
			if n.Comment.Live && n.Comment.Kind != comment.EndIf {
				child = live.SkipBranch(n, r.markAt)
			}
		case *ast.Text:
			segment := n.Segment
			if r.markAt != nil && *r.markAt <= segment.Stop {
				words.WriteString(r.textWords(segment.WithStop(*r.markAt)) + placeMark)
				segment.Start = *r.markAt
				r.markAt = nil
			}
			words.WriteString(r.textWords(segment))
			if n.SoftLineBreak() && !r.runsOn(n) || n.HardLineBreak() {
				words.WriteByte(' ')
			}
		case *rawhtml.Tag:
			if n.Data == "br" || slices.Contains(safehtml.Blocks, n.Data) {
				words.WriteByte(' ')
			}
		case *ast.CodeSpan:
			value, err := r.spanValue(n)
			r.fail(n, err)
			words.WriteString(value.Text)
		case *formulas.Inline:
			filled, err := r.fillValues(n.TeX)
			r.fail(n, err)
			words.WriteString(spell(filled.Text))
		case *ast.AutoLink:
			words.Write(n.Label(r.tree.Bytes))
		default:
			words.WriteString(r.words(n, spell))
		}
	}
	return words.String()
}
