package markdown

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// fenced is what the blocks between $$ and $$, and between <!-- and -->, have in common.
type fenced struct {
	ast.BaseBlock
	closed bool
}

func (*fenced) IsRaw() bool      { return true }
func (*fenced) Dump([]byte, int) {}

type fencedParser struct{}

func (fencedParser) CanInterruptParagraph() bool                 { return true }
func (fencedParser) CanAcceptIndentedLine() bool                 { return false }
func (fencedParser) Close(ast.Node, text.Reader, parser.Context) {}
