// Package rawhtml reads the HTML that authors type in Markdown, and writes it out safely.
//
// It reads tag by tag, so that each message has its place, and values and formulas work among the tags.
// Package safehtml says which elements and attributes are allowed.
package rawhtml

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// These are the kinds of this package's nodes.
var (
	KindTag   = ast.NewNodeKind("Tag")
	KindBlock = ast.NewNodeKind("HTML")
)

// A state is what one run of the parser has seen of the author's tags.
type state struct {
	*syntax.State
	hasTags bool
	open    []*Tag    // These opened the elements that are not closed yet.
	pairs   [][2]*Tag // These opened and closed each of the others.
}

var stateKey = parser.NewContextKey()

func stateOf(pc parser.Context) *state {
	return pc.ComputeIfAbsent(stateKey, func() any { return &state{State: syntax.StateOf(pc)} }).(*state)
}

// Finish does what has to wait until the whole tree is parsed.
// It reports whether the author typed any tag, in which case the rendered HTML needs [Close].
func Finish(pc parser.Context) (hasTags bool) {
	s := stateOf(pc)
	s.warnUnclosed(s.open)
	s.widenEdits()
	s.adoptHeadings()
	return s.hasTags
}
