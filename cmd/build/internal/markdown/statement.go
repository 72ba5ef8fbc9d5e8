package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
)

// Values returns the games' values as a place sees them. What "this" means depends on where it stands.
type Values func(at fault.Place) exact.Lookup

// A Statement is a claim, a condition, a value or a formula, in its document.
type Statement struct {
	exact.Statement
	document *Document // nil if it has no words around it
	node     ast.Node
}

var claimMark = regexp.MustCompile(`(?i)^[\s\pZ]*expect[\s\pZ]*:`)

// Statements lists all in the document that may rest on the games.
func (d *Document) Statements() (all []Statement) {
	add := func(kind exact.Kind, source *fault.Source, node ast.Node) {
		all = append(all, Statement{exact.Statement{Kind: kind, Source: source}, d, node})
	}
	for _, node := range descendants[ast.Node](d.root) {
		for _, comment := range d.comments(node) {
			if mark := claimMark.FindString(comment.Text); mark != "" {
				for _, claim := range exact.Claims(comment.Cut(len(mark), len(comment.Text))) {
					add(claim.Kind, claim.Source, node)
				}
			} else if _, condition := readMarker(comment); condition != nil && !isLive(condition) {
				add(exact.Condition, condition, node)
			} else {
				add(exact.Remark, comment, node)
			}
		}
		if d.isFormula(node) && exact.Val.MatchString(d.formula(node).Text) {
			add(exact.Formula, d.formula(node), node)
		} else if node.Kind() == ast.KindCodeSpan {
			if _, expression := d.span(node); expression != nil {
				add(exact.Quote, expression, node)
			}
		}
	}
	return all
}

// here marks a statement's place among the words of its block.
const here = "\x00"

var sentenceEnd = regexp.MustCompile(`[.?!][”)]?\s+`)

// Words returns what rests on a statement, as a reader would see it: the sentence that it stands in or ends,
// or else the block above it. A value that is missing is shown as “…”.
func (s Statement) Words(values Values) string {
	const most = 300
	if s.document == nil {
		return ""
	}
	p := &passage{Page: &Page{Values: values}, Document: s.document, marked: s.node}
	block := blockOf(s.node)
	text := p.readable(block)
	for ; strings.Trim(text, here+" ") == "" && block != nil; block = block.PreviousSibling() {
		text = p.blockWords(block)
	}
	if before, after, found := strings.Cut(text, here); found {
		if s.Kind == exact.Claim && strings.TrimSpace(before) != "" {
			before, after = strings.TrimSpace(before), ""
		}
		if ends := sentenceEnd.FindAllStringIndex(before, -1); ends != nil {
			before = before[ends[len(ends)-1][1]:]
		}
		if end := sentenceEnd.FindStringIndex(after); end != nil {
			after = after[:end[1]]
		}
		text = before + after
	}
	return fault.Clip(strings.Join(strings.Fields(strings.TrimPrefix(text, captionMark)), " "), most)
}

func (p *passage) blockWords(block ast.Node) (text string) {
	if p.isFormula(block) {
		filled, _ := p.fillValues(p.formula(block))
		return tex.Plain(filled.Text)
	} else if first := block.FirstChild(); first != nil && first.Type() == ast.TypeInline {
		return p.readable(block)
	}
	for child := block.FirstChild(); child != nil; child = child.NextSibling() {
		text += p.blockWords(child) + " "
	}
	return text
}
