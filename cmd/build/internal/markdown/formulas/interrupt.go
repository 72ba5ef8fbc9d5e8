package formulas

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

// Uninterrupted keeps the parsers of those blocks out of formulas. It leaves other parsers as they are.
func Uninterrupted(parsers []util.PrioritizedValue) []util.PrioritizedValue {
	for i, p := range parsers {
		if block := p.Value.(parser.BlockParser); bytes.ContainsAny(block.Trigger(), blockMarks) {
			parsers[i].Value = KeepOut(block)
		}
	}
	return parsers
}

// KeepOut returns a parser that opens no block in the middle of a formula.
func KeepOut(p parser.BlockParser) parser.BlockParser { return keptOut{p} }

type keptOut struct{ parser.BlockParser }

func (k keptOut) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	last := pc.LastOpenedBlock().Node
	_, line := reader.PeekLine()
	if ast.IsParagraph(last) && last.Parent() == parent && continuesFormula(pc, last, line.Start) {
		return nil, parser.NoChildren
	}
	return k.BlockParser.Open(parent, reader, pc)
}

// paragraphEnd is a blank line, a heading or a fence, none of which a formula holds.
var paragraphEnd = regexp.MustCompile("\n[ \t>]*(?:\n|#|```|~~~)")

// searchedKey holds the offset at which continuesFormula last stopped.
var searchedKey = parser.NewContextKey()

// continuesFormula reports whether the line at an offset continues a formula that a paragraph has opened.
// It goes on from where it last stopped, so a paragraph is searched once.
func continuesFormula(pc parser.Context, paragraph ast.Node, line int) bool {
	tree := syntax.StateOf(pc).Tree
	searched, _ := pc.Get(searchedKey).(int)
	at := max(searched, paragraph.Lines().At(0).Start)
	for at < line {
		skip := 1
		switch rest := tree.Bytes[at:min(at+syntax.MaxAhead, len(tree.Bytes))]; rest[0] {
		case '`':
			skip += 1 + bytes.IndexByte(tree.Bytes[at+1:line], '`')
		case '$', '\\':
			_, length, _ := scan(tree.Before(at), rest)
			twoDollars := bytes.HasPrefix(rest, []byte("$$"))
			mayBePrice := rest[0] == '$' && !twoDollars && at+length > line
			if length > 0 && !mayBePrice && !paragraphEnd.Match(rest[:length]) {
				skip = length
			} else if rest[0] == '\\' || twoDollars {
				skip = min(2, line-at)
			}
		}
		at += skip
	}
	pc.Set(searchedKey, at)
	return at > line
}
