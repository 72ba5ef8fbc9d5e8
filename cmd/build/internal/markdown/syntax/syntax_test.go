package syntax

import (
	"html/template"
	"strings"
	"testing"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

func TestLinesLeaveOutTheMarginAndKeepTheirPlace(t *testing.T) {
	const source = "> ```Go,ignore\n> a\n> b\n> ```"
	s := NewState(parser.NewContext(), &fault.Source{Text: source})
	s.Root = parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...)).Parse(text.NewReader(s.Bytes))
	fence := Descendants[*ast.FencedCodeBlock](s.Root)[0]
	lines := s.Lines(fence)
	if at := lines.At(2).InFile().Offset; lines.Text != "a\nb\n" || at != strings.Index(source, "b") {
		t.Errorf("got %q, with its second line at %d", lines.Text, at)
	}
	if got := s.Language(fence); got != "go" {
		t.Errorf("the language is %q", got)
	}
}

func TestHTMLfEscapesOnlyPlainStrings(t *testing.T) {
	if got := HTMLf("%s%s", "<b>", template.HTML("<i>")); got != "&lt;b&gt;<i>" {
		t.Error(got)
	}
}
