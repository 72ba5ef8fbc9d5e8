// Package syntax holds what every addition to CommonMark needs: the tree with its source, the faults of one run of
// the parser, and a safe way to write HTML.
package syntax

import (
	"bytes"
	"fmt"
	"html/template"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

const (
	// MaxDepth is how deep blocks and elements may nest.
	MaxDepth = 64
	// TooDeep is the format of the message for passing MaxDepth.
	TooDeep = "this is nested more than %d deep, which is the limit"
	// MaxMarks is how many brackets and other marks one block may have. The parser's time grows with their square.
	MaxMarks = 10_000
	// MaxAhead is how many bytes a parser searches for the end of a formula or an element.
	MaxAhead = 8_000
)

// A Tree is Markdown's nodes, with the text that they point into.
type Tree struct {
	Source *fault.Source
	Bytes  []byte   // Bytes is the source's text, as goldmark takes it.
	Root   ast.Node // Root is nil until goldmark has finished.
}

// Place returns where a node starts.
func (t *Tree) Place(node ast.Node) fault.Place { return t.Source.At(max(node.Pos(), 0)) }

// Lines returns a block's text as it was typed.
func (t *Tree) Lines(block ast.Node) *fault.Source {
	pieces := []fault.Piece{{From: t.Place(block).Offset}}
	for _, line := range block.Lines().Sliced(0, block.Lines().Len()) {
		pieces = append(pieces, fault.Piece{Text: string(line.Value(t.Bytes)), From: line.Start - line.Padding})
	}
	return t.Source.Passage(pieces...)
}

// languageName stops before the options in rust,ignore or go{1,3}.
var languageName = regexp.MustCompile(`^[^,{:]*`)

// Language returns the word after a fence's backticks, or "" for any other node.
func (t *Tree) Language(node ast.Node) string {
	if fence, ok := node.(*ast.FencedCodeBlock); ok {
		return strings.ToLower(string(languageName.Find(fence.Language(t.Bytes))))
	}
	return ""
}

// Before returns the byte before an offset, or a newline if only indentation and quotation marks precede it.
func (t *Tree) Before(offset int) byte {
	if lead := bytes.TrimRight(t.Bytes[:offset], " \t>"); len(lead) == 0 || lead[len(lead)-1] == '\n' {
		return '\n'
	}
	return t.Bytes[offset-1]
}

// CaptionMark starts the paragraph that is a figure's caption.
const CaptionMark = "Figure:"

// IsCaption reports whether a node, which may be nil, is a paragraph that starts with [CaptionMark].
func (t *Tree) IsCaption(node ast.Node) bool {
	return IsParagraph(node) && node.Lines().Len() > 0 && t.StartsCaption(node.Lines().At(0))
}

// StartsCaption reports whether a line starts with [CaptionMark].
func (t *Tree) StartsCaption(line text.Segment) bool {
	words := strings.TrimLeft(t.Source.Text[line.Start:line.Stop], " \t")
	return strings.EqualFold(words[:min(len(CaptionMark), len(words))], CaptionMark)
}

// IsParagraph reports whether a node, which may be nil, is a paragraph. Those in a tight list count too.
func IsParagraph(node ast.Node) bool {
	return node != nil && (ast.IsParagraph(node) || node.Kind() == ast.KindTextBlock)
}

// BlockOf returns the block that a node is, or stands in.
func BlockOf(node ast.Node) ast.Node {
	for node.Type() == ast.TypeInline {
		node = node.Parent()
	}
	return node
}

// Descendants returns the nodes of one type under a node, in order.
func Descendants[T ast.Node](node ast.Node) (found []T) {
	_ = ast.Walk(node, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // It returns no error.
		if wanted, ok := node.(T); ok && entering {
			found = append(found, wanted)
		}
		return ast.WalkContinue, nil
	})
	return found
}

// HTMLf is Sprintf for HTML: it escapes each argument that is a plain string.
func HTMLf(format string, args ...any) template.HTML {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = template.HTMLEscapeString(text)
		}
	}
	return template.HTML(fmt.Sprintf(format, args...))
}
