package markdown

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// These bring goldmark's extensions closer to what GitHub does.

// addressParser does not stop at the dash in …/Sprague–Grundy_theorem, or at an accent.
var addressParser = extension.NewLinkifyParser(extension.WithLinkifyURLRegexp(
	regexp.MustCompile(`^https?://[\pL\d][^\s\p{Z}<>"\\“”»，。、；：（）]*`)))

// taskParser leaves a link such as [x](x.md) alone.
type taskParser struct{ parser.InlineParser }

var taskMark = regexp.MustCompile(`^\[[ xX]\][ \t]+\S`)

func (t taskParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	if line, _ := reader.PeekLine(); !taskMark.Match(line) {
		return nil
	}
	return t.InlineParser.Parse(parent, reader, pc)
}

// footnoteParser lets [^Note] refer to [^note], unless there is a [^Note] too.
type footnoteParser struct{ parser.InlineParser }

func (f footnoteParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	return f.InlineParser.Parse(parent, labelReader{reader, readingOf(pc)}, pc)
}

// A labelReader gives a footnote's label as its definition spells it.
type labelReader struct {
	text.Reader
	reading *reading
}

func (l labelReader) Value(segment text.Segment) []byte {
	typed, labels := l.Reader.Value(segment), l.reading.footnotes
	i := slices.IndexFunc(labels, func(label []byte) bool { return bytes.EqualFold(label, typed) })
	if i < 0 || slices.ContainsFunc(labels, func(label []byte) bool { return bytes.Equal(label, typed) }) {
		return typed
	}
	return labels[i]
}

// footnoteBlockParser notes the labels for a labelReader.
type footnoteBlockParser struct{ parser.BlockParser }

func (f footnoteBlockParser) Close(node ast.Node, reader text.Reader, pc parser.Context) {
	r := readingOf(pc)
	r.footnotes = append(r.footnotes, node.(*east.Footnote).Ref)
	f.BlockParser.Close(node, reader, pc)
}
