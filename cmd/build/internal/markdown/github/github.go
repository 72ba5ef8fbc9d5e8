// Package github brings goldmark's bare addresses, tasks, struck words and footnotes closer to what GitHub does.
package github

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// AddressParser does not stop at the dash in …/Sprague–Grundy_theorem, or at an accent.
var AddressParser = extension.NewLinkifyParser(extension.WithLinkifyURLRegexp(
	regexp.MustCompile(`^https?://[\pL\d][^\s\p{Z}<>"\\“”»，。、；：（）]*`)))

// TaskParser finds a task's box, but leaves a link such as [x](x.md) alone.
var TaskParser = syntax.OnlyAt(`\[[ xX]\][ \t]+\S`, extension.NewTaskCheckBoxParser())

// FootnoteParser lets [^Note] refer to [^note], unless there is a [^Note] too.
var FootnoteParser parser.InlineParser = footnoteParser{extension.NewFootnoteParser()}

type footnoteParser struct{ parser.InlineParser }

func (f footnoteParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	return f.InlineParser.Parse(parent, labelReader{reader, footnoteLabels(pc)}, pc)
}

var labelsKey = parser.NewContextKey()

// footnoteLabels returns the labels of the footnotes that have been defined.
func footnoteLabels(pc parser.Context) [][]byte {
	labels, _ := pc.Get(labelsKey).([][]byte)
	return labels
}

// A labelReader gives a footnote's label as its definition spells it.
type labelReader struct {
	text.Reader
	labels [][]byte
}

func (l labelReader) Value(segment text.Segment) []byte {
	typed := l.Reader.Value(segment)
	i := slices.IndexFunc(l.labels, func(label []byte) bool { return bytes.EqualFold(label, typed) })
	if i < 0 || slices.ContainsFunc(l.labels, func(label []byte) bool { return bytes.Equal(label, typed) }) {
		return typed
	}
	return l.labels[i]
}

// FootnoteBlockParser finds the footnotes themselves, and notes their labels for [FootnoteParser].
var FootnoteBlockParser parser.BlockParser = footnoteBlockParser{extension.NewFootnoteBlockParser()}

type footnoteBlockParser struct{ parser.BlockParser }

func (f footnoteBlockParser) Close(node ast.Node, reader text.Reader, pc parser.Context) {
	pc.Set(labelsKey, append(footnoteLabels(pc), node.(*east.Footnote).Ref))
	f.BlockParser.Close(node, reader, pc)
}

// StrikeParser asks for two tildes, since one usually means "about".
var StrikeParser = syntax.OnlyAt("~~", extension.NewStrikethroughParser())

// UnusedFootnotes warns of footnotes that goldmark is about to drop.
type UnusedFootnotes struct{}

func (UnusedFootnotes) Transform(document *ast.Document, _ text.Reader, pc parser.Context) {
	s := syntax.StateOf(pc)
	for _, note := range syntax.Descendants[*east.Footnote](document) {
		if note.Index < 0 {
			s.Warn(s.Place(note), "nothing refers to this footnote, so it is left out; "+
				"write [^%s] where it belongs, or rename it if another has that name", note.Ref)
		}
	}
}
