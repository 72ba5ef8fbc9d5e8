package markdown

import (
	"errors"
	"html/template"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

func (p *passage) codeSpan(node ast.Node) template.HTML {
	value, err := p.spanValue(node)
	if p.fail(node, err); value.HasDigits() {
		p.checkTouching(node, true, true)
	}
	if before, ok := node.PreviousSibling().(*ast.Text); ok && value.Rounded && exact.EndsInDivision(string(before.Value(p.bytes))) {
		return "(" + value.HTML + ")"
	}
	return value.HTML
}

// checkTouching refuses a digit that is typed against the start or the end of a value.
func (p *passage) checkTouching(value ast.Node, start, end bool) {
	beside := func(next func(ast.Node) ast.Node) *ast.Text {
		node := value
		for next(node) == nil && node.Parent().Type() == ast.TypeInline { // bold or a link puts nothing between them
			node = node.Parent()
		}
		if words, _ := next(node).(*ast.Text); words != nil && !words.Segment.IsEmpty() {
			return words
		}
		return nil
	}
	before, after := beside(ast.Node.PreviousSibling), beside(ast.Node.NextSibling)
	if start && before != nil && !before.SoftLineBreak() && !before.HardLineBreak() && util.IsNumeric(p.bytes[before.Segment.Stop-1]) ||
		end && after != nil && util.IsNumeric(p.bytes[after.Segment.Start]) {
		p.fail(value, errors.New("this value and the number beside it would print as one number; put a space or a sign between them"))
	}
}

// lines returns a block's text as it was typed.
func (d *Document) lines(node ast.Node) *fault.Source { return d.passage(node, node.Lines()) }

func (d *Document) passage(node ast.Node, lines *text.Segments) *fault.Source {
	pieces := []fault.Piece{{From: d.place(node).Offset}}
	for _, line := range lines.Sliced(0, lines.Len()) {
		pieces = append(pieces, fault.Piece{Text: string(line.Value(d.bytes)), From: line.Start - line.Padding})
	}
	return d.source.Passage(pieces...)
}

// languageName stops before the options in rust,ignore or go{1,3}.
var languageName = regexp.MustCompile(`^[^,{:]*`)

// language returns the word after a fence's backticks, or "" for any other node.
func (d *Document) language(node ast.Node) string {
	if fence, ok := node.(*ast.FencedCodeBlock); ok {
		return strings.ToLower(string(languageName.Find(fence.Language(d.bytes))))
	}
	return ""
}

func (p *passage) fence(node ast.Node) template.HTML {
	language, body := p.language(node), p.lines(node)
	switch language {
	case "math":
		return p.typeset(node, "") + "\n"
	case "source":
		return p.listing(node, body)
	}
	return Highlight(body.Text, language) + "\n"
}

// listing quotes the real source of each symbol that a fence names.
func (p *passage) listing(node ast.Node, body *fault.Source) (out template.HTML) {
	symbols := strings.Fields(body.Text)
	if len(symbols) == 0 {
		p.fail(node, errors.New("this source fence is empty; name a symbol of the engine in it, such as Position.Play"))
	}
	for _, symbol := range symbols {
		code, file, err := p.Hooks.Source(symbol)
		p.fail(node, body.At(strings.Index(body.Text, symbol)).Locate(err))
		out += markup(`<div class="listing"><p class="file">%s</p>%s</div>`+"\n", file, Highlight(code, "go"))
	}
	return out
}
