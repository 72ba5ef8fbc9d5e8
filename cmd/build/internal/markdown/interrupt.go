package markdown

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// A formula in a paragraph may have a line that starts with + or >, or is just =. Blocks are found
// before formulas are, so those that start in such a way must look out for one.

// blockMarks start a list, a quotation, a rule, or the line under a heading.
const blockMarks = "-+*=>_0123456789"

var markedLine = regexp.MustCompile(`\n[` + blockMarks + `]`)

// sparingFormulas keeps the parsers of those blocks out of formulas.
func sparingFormulas(parsers []util.PrioritizedValue) []util.PrioritizedValue {
	for i, p := range parsers {
		if block := p.Value.(parser.BlockParser); bytes.ContainsAny(block.Trigger(), blockMarks) {
			parsers[i].Value = sparingParser{block}
		}
	}
	return parsers
}

type sparingParser struct{ parser.BlockParser }

func (s sparingParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	last := pc.LastOpenedBlock().Node
	if _, line := reader.PeekLine(); ast.IsParagraph(last) && last.Parent() == parent && readingOf(pc).inFormula(last, line.Start) {
		return nil, parser.NoChildren
	}
	return s.BlockParser.Open(parent, reader, pc)
}

// paragraphEnd is a blank line, a heading or a fence, none of which a formula holds.
var paragraphEnd = regexp.MustCompile("\n[ \t>]*(?:\n|#|```|~~~)")

// inFormula reports whether the line at an offset continues a formula that a paragraph has opened.
// It goes on from where it last stopped, so a paragraph is searched once.
func (r *reading) inFormula(paragraph ast.Node, line int) bool {
	at := max(r.searched, paragraph.Lines().At(0).Start)
	for at < line {
		skip := 1
		switch rest := r.tree.Bytes[at:min(at+syntax.MaxAhead, len(r.tree.Bytes))]; rest[0] {
		case '`':
			skip += 1 + bytes.IndexByte(r.tree.Bytes[at+1:line], '`')
		case '$', '\\':
			_, length, _ := scanFormula(r.tree.Before(at), rest)
			doubtful := rest[0] == '$' && !bytes.HasPrefix(rest, []byte("$$")) && at+length > line // it may be a price
			if length > 0 && !doubtful && !paragraphEnd.Match(rest[:length]) {
				skip = length
			} else if rest[0] == '\\' || bytes.HasPrefix(rest, []byte("$$")) {
				skip = min(2, line-at)
			}
		}
		at += skip
	}
	r.searched = at
	return at > line
}
