package markdown

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/comment"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
)

// Values returns the games' values as a place sees them. What "this" means depends on where it stands.
type Values func(at fault.Place) exact.Lookup

// A Statement is a claim, a condition, a value or a formula, in its document.
type Statement struct {
	exact.Statement
	document *Document // This is nil if the statement has no words around it.
	offset   int
}

func (d *Document) statement(kind exact.Kind, source *fault.Source, offset int) Statement {
	return Statement{exact.Statement{Kind: kind, Source: source}, d, offset}
}

// Statements lists all in the document that may rest on the games, in order.
func (d *Document) Statements() (all []Statement) {
	for _, c := range d.cut.Comments {
		switch {
		case c.Kind == comment.Claim:
			for _, claim := range exact.Claims(c.Words) {
				all = append(all, d.statement(exact.Claim, claim.Source, c.Offset))
			}
		case c.IsTest():
			all = append(all, d.statement(exact.Condition, c.Words, c.Offset))
		case c.Kind == comment.Remark:
			all = append(all, d.statement(exact.Remark, c.Words, c.Offset))
		}
	}
	for _, node := range syntax.Descendants[ast.Node](d.tree.Root) {
		if formulas.Is(d.tree, node) && exact.Val.MatchString(formulas.TeX(d.tree, node).Text) {
			all = append(all, d.statement(exact.Formula, formulas.TeX(d.tree, node), node.Pos()))
		} else if node.Kind() == ast.KindCodeSpan {
			if _, expression := d.span(node); expression != nil {
				all = append(all, d.statement(exact.Quote, expression, node.Pos()))
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Statement) int { return a.offset - b.offset })
	return all
}

// placeMark marks a statement's place among the words of its block.
const placeMark = "\x00"

var sentenceEnd = regexp.MustCompile(`[.?!][”)]?\s+`)

// blockAt returns the innermost block that starts last, at an offset or before it.
func (d *Document) blockAt(offset int) ast.Node {
	found := d.tree.Root
	for _, node := range syntax.Descendants[ast.Node](d.tree.Root) {
		if node.Type() == ast.TypeBlock && found.Pos() <= node.Pos() && node.Pos() <= offset {
			found = node
		}
	}
	return found
}

// Words returns what rests on a statement, as a reader would see it: the sentence that it stands in or ends,
// or else the block above it. A value that is missing is shown as “…”.
func (s Statement) Words(values Values) string {
	const most = 300
	if s.document == nil {
		return ""
	}
	r := &renderer{Page: &Page{Values: values}, Document: s.document, markAt: &s.offset}
	block := s.document.blockAt(s.offset)
	text := r.readable(block)
	if r.markAt != nil { // The statement stands after the last word.
		text += placeMark
		r.markAt = nil
	}
	for ; strings.Trim(text, placeMark+" ") == "" && block != nil; block = block.PreviousSibling() {
		text = r.blockWords(block)
	}
	if before, after, found := strings.Cut(text, placeMark); found {
		if s.Kind == exact.Claim && strings.TrimSpace(before) != "" {
			before = strings.TrimSpace(before)
			after = "" // A claim speaks for the words before it.
		}
		if ends := sentenceEnd.FindAllStringIndex(before, -1); ends != nil {
			before = before[ends[len(ends)-1][1]:]
		}
		if end := sentenceEnd.FindStringIndex(after); end != nil {
			after = after[:end[1]]
		}
		text = before + after
	}
	return fault.Clip(strings.Join(strings.Fields(strings.TrimPrefix(text, syntax.CaptionMark)), " "), most)
}

func (r *renderer) blockWords(block ast.Node) (text string) {
	if formulas.Is(r.tree, block) {
		filled, _ := r.fillValues(formulas.TeX(r.tree, block))
		return tex.Plain(filled.Text)
	} else if first := block.FirstChild(); first != nil && first.Type() == ast.TypeInline {
		return r.readable(block)
	}
	for child := block.FirstChild(); child != nil; child = child.NextSibling() {
		text += r.blockWords(child) + " "
	}
	return text
}
