package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"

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

func (r *renderer) words(node ast.Node, spell func(formula string) string) string {
	var words strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if r.here != nil && *r.here <= child.Pos() {
			words.WriteString(here)
			r.here = nil
		}
		switch n := child.(type) {
		case *comment.Mark:
			if n.Comment.Live && n.Comment.Kind != comment.EndIf {
				child = live.SkipBranch(n, r.here)
			}
		case *ast.Text:
			segment := n.Segment
			if r.here != nil && *r.here <= segment.Stop {
				words.WriteString(html.UnescapeString(r.escaped(ast.NewTextSegment(segment.WithStop(*r.here)))) + here)
				segment.Start, r.here = *r.here, nil
			}
			words.WriteString(html.UnescapeString(r.escaped(ast.NewTextSegment(segment))))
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
