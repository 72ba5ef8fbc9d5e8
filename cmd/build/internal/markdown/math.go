package markdown

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
)

var kindMath = ast.NewNodeKind("Math")

// A math node is a formula within a paragraph.
type math struct {
	ast.BaseInline
	tex     *fault.Source
	display bool
	typed   string // all of it, if its delimiters are ones that may be meant as text
}

func (*math) Kind() ast.NodeKind              { return kindMath }
func (m *math) Dump(source []byte, level int) { ast.DumpHelper(m, source, level, nil, nil) }

func (d *Document) isFormula(node ast.Node) bool {
	return node.Kind() == kindMath || node.Kind() == kindMathBlock || d.tree.Language(node) == "math"
}

// formula returns a formula's TeX.
func (d *Document) formula(node ast.Node) *fault.Source { return asMeant(d.typedFormula(node)) }

func (d *Document) typedFormula(node ast.Node) *fault.Source {
	if m, ok := node.(*math); ok {
		return m.tex
	}
	return d.tree.Lines(node)
}

type mathParser struct{}

func (mathParser) Trigger() []byte { return []byte{'$', '\\'} }

func (mathParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	r := readingOf(pc)
	line, start := reader.PeekLine()
	formula, typed := r.readAhead(reader)
	if typed == nil && bytes.HasPrefix(line, []byte("$$")) {
		reader.Advance(2) // or its second $ would open a formula
		return ast.NewTextSegment(start.WithStop(start.Start + 2))
	}
	if typed == nil {
		return nil
	}
	length := len(typed.Text)
	mark := (length - len(formula.TeX)) / 2
	node := &math{tex: typed.Cut(mark, length-mark), display: formula.Display}
	if line[0] == '\\' || formula.Display && markedLine.MatchString(typed.Text) {
		node.typed = typed.Text
	}
	if _, inTable := parent.(*east.TableCell); inTable {
		node.tex = node.tex.Replace(escapedBar.FindAllStringIndex(node.tex.Text, -1), func([]int) string { return "|" })
	}
	reader.Advance(length)
	return node
}

// readAhead returns the formula at the reader, and all that was typed for it. Typed is nil if there is none.
func (r *reading) readAhead(reader text.Reader) (formula tex.Formula, typed *fault.Source) {
	number, start := reader.Position()
	defer reader.SetPosition(number, start)
	ahead, segment := reader.PeekLine()
	ahead = slices.Clip(ahead) // so that appending spares the source
	lines := []text.Segment{segment}
	formula, length, settled := scanFormula(r.tree.Before(start.Start), ahead)
	// A formula may run over several lines. Twice as much is read each time, which keeps the time linear.
	for more := true; !settled && more && len(ahead) < syntax.MaxAhead; {
		for enough := 2 * len(ahead); more && len(ahead) < enough; {
			reader.AdvanceLine()
			next, segment := reader.PeekLine()
			if more = next != nil; more {
				ahead, lines = append(ahead, next...), append(lines, segment)
			}
		}
		formula, length, settled = scanFormula(r.tree.Before(start.Start), ahead)
	}
	if length == 0 {
		return formula, nil
	}
	var pieces []fault.Piece
	for done := 0; done < length; lines = lines[1:] {
		end := min(done+lines[0].Len(), length)
		pieces, done = append(pieces, fault.Piece{Text: string(ahead[done:end]), From: lines[0].Start}), end
	}
	return formula, r.tree.Source.Passage(pieces...)
}

// scanFormula reads the formula at the start of text, in any delimiters. Before is the byte that precedes it.
func scanFormula(before byte, text []byte) (formula tex.Formula, length int, settled bool) {
	if text[0] == '$' {
		return scanMath(text)
	}
	return scanLaTeX(before, text)
}

var escapedBar = regexp.MustCompile(`\\\|`)

var textCommand = regexp.MustCompile(`^\\text[a-z]{0,6}\{[^}]*\}`)

// scanMath reads the formula at the start of text, which is a $. The length is 0 if there is none,
// and settled is false if more text might change that.
//
// A single $ follows Pandoc's rule, under which prices stay prices: no space inside either dollar,
// and no digit after the closing one.
func scanMath(text []byte) (formula tex.Formula, length int, settled bool) {
	if body, ok := bytes.CutPrefix(text, []byte("$`")); ok {
		end := bytes.IndexByte(body, '`')
		if end > 0 && bytes.HasPrefix(body[end:], []byte("`$")) {
			return tex.Formula{TeX: string(body[:end])}, end + 4, true
		}
		return formula, 0, end >= 0
	}
	if body, ok := bytes.CutPrefix(text, []byte("$$")); ok {
		end := closingDollars(body)
		if end >= 0 && !util.IsBlank(body[:end]) {
			return tex.Formula{TeX: string(body[:end]), Display: true}, end + 4, true
		}
		return formula, 0, end >= 0
	}
	if len(text) < 2 || util.IsSpace(text[1]) {
		return formula, 0, true
	}
	inText := 0 // open braces since \text{, inside which $ starts a formula of its own
	bracketed := false
	for i := 1; i < len(text); i++ {
		switch c := text[i]; {
		case inText == 0 && c == '\\' && textCommand.Match(text[i:min(i+200, len(text))]):
			inText, i = 1, i+bytes.IndexByte(text[i:], '{')
		case c == '[':
			bracketed = true
		case !bracketed && bytes.HasPrefix(text[i:], []byte("](")): // the $ was in a link's text
			return formula, 0, true
		case c == '\\':
			i++
		case c == '{' && inText > 0:
			inText++
		case c == '}' && inText > 0:
			inText--
		case c == '`' && inText == 0:
			return formula, 0, true
		case c == '$' && inText == 0:
			if util.IsSpace(text[i-1]) || i+1 < len(text) && util.IsNumeric(text[i+1]) {
				return formula, 0, true
			}
			return tex.Formula{TeX: string(text[1:i])}, i + 1, true
		}
	}
	return formula, 0, false
}

// closingDollars returns the offset of the first $$ that no backslash escapes, or -1.
func closingDollars(text []byte) int {
	for i := 0; i+1 < len(text); i++ {
		if text[i] == '\\' {
			i++
		} else if text[i] == '$' && text[i+1] == '$' {
			return i
		}
	}
	return -1
}
