package formulas

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
)

// An Inline is a formula within a paragraph.
type Inline struct {
	ast.BaseInline
	TeX     *fault.Source
	Display bool
	Typed   string // Typed is the formula with its delimiters, if those may be meant as text. Otherwise it is empty.
}

func (*Inline) Kind() ast.NodeKind { return KindInline }
func (*Inline) Dump([]byte, int)   {}

// InlineParser finds each [Inline].
type InlineParser struct{}

func (InlineParser) Trigger() []byte { return []byte{'$', '\\'} }

var escapedBar = regexp.MustCompile(`\\\|`)

func (InlineParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, start := reader.PeekLine()
	formula, typed := readAhead(syntax.StateOf(pc).Tree, reader)
	if typed == nil && bytes.HasPrefix(line, []byte("$$")) {
		reader.Advance(2) // Otherwise the second $ would open a formula.
		return ast.NewTextSegment(start.WithStop(start.Start + 2))
	}
	if typed == nil {
		return nil
	}
	length := len(typed.Text)
	delimiter := (length - len(formula.TeX)) / 2
	node := &Inline{TeX: typed.Cut(delimiter, length-delimiter), Display: formula.Display}
	if line[0] == '\\' || formula.Display && markedLine.MatchString(typed.Text) {
		node.Typed = typed.Text
	}
	if _, inTable := parent.(*east.TableCell); inTable {
		bars := escapedBar.FindAllStringIndex(node.TeX.Text, -1)
		node.TeX = node.TeX.Replace(bars, func([]int) string { return "|" })
	}
	reader.Advance(length)
	return node
}

// readAhead returns the formula at the reader, and all that was typed for it. Typed is nil if there is none.
func readAhead(tree *syntax.Tree, reader text.Reader) (formula tex.Formula, typed *fault.Source) {
	number, start := reader.Position()
	defer reader.SetPosition(number, start)
	ahead, segment := reader.PeekLine()
	ahead = slices.Clip(ahead) // Appending must not write over the source.
	lines := []text.Segment{segment}
	before := tree.Before(start.Start)
	formula, length, settled := scan(before, ahead)
	// A formula may run over several lines. Twice as much is read each time, which keeps the time linear.
	for more := true; !settled && more && len(ahead) < syntax.MaxAhead; {
		for enough := 2 * len(ahead); more && len(ahead) < enough; {
			reader.AdvanceLine()
			next, segment := reader.PeekLine()
			if more = next != nil; more {
				ahead = append(ahead, next...)
				lines = append(lines, segment)
			}
		}
		formula, length, settled = scan(before, ahead)
	}
	if length == 0 {
		return formula, nil
	}
	var pieces []fault.Piece
	for done := 0; done < length; lines = lines[1:] {
		end := min(done+lines[0].Len(), length)
		pieces = append(pieces, fault.Piece{Text: string(ahead[done:end]), From: lines[0].Start})
		done = end
	}
	return formula, tree.Source.Passage(pieces...)
}

// scan reads the formula at the start of text, in any delimiters. Before is the byte that precedes it.
func scan(before byte, text []byte) (formula tex.Formula, length int, settled bool) {
	if text[0] == '$' {
		return scanDollars(text)
	}
	return scanLaTeX(before, text)
}

// InPlainText finds the formulas in text that is not Markdown, such as a title. Each has four offsets, as a
// regular expression's match with one group does: where it starts and ends, and where its TeX does.
func InPlainText(plain string) (spans [][]int) {
	text := []byte(plain)
	for at, before := 0, byte(' '); at < len(text); before = text[at-1] {
		var formula tex.Formula
		var length int
		if text[at] == '$' || text[at] == '\\' {
			formula, length, _ = scan(before, text[at:min(at+syntax.MaxAhead, len(text))])
		}
		if length > 0 {
			delimiter := (length - len(formula.TeX)) / 2
			spans = append(spans, []int{at, at + length, at + delimiter, at + length - delimiter})
		}
		at += max(length, 1)
	}
	return spans
}
