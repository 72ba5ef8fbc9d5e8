// Package formulas finds the formulas in Markdown, and prepares their TeX for package tex to typeset.
//
// A formula stands between dollars, between LaTeX's own delimiters, or in a math fence. Prices and escaped brackets
// look much the same, so what stands between the delimiters often decides.
package formulas

import (
	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// These are the kinds of this package's nodes.
var (
	KindInline    = ast.NewNodeKind("Math")
	KindBlock     = ast.NewNodeKind("MathBlock")
	KindReference = ast.NewNodeKind("Reference")
	KindUnbroken  = ast.NewNodeKind("Unbroken")
)

// Is reports whether a node is a formula: an [Inline], a [Block] or a math fence.
func Is(tree *syntax.Tree, node ast.Node) bool {
	return node.Kind() == KindInline || node.Kind() == KindBlock || tree.Language(node) == "math"
}

// IsDisplayed reports whether a node is a formula that is set on a line of its own.
func IsDisplayed(tree *syntax.Tree, node ast.Node) bool {
	if inline, ok := node.(*Inline); ok {
		return inline.Display
	}
	return Is(tree, node)
}

// TeX returns a formula's TeX, without any backslashes that were typed only for a Markdown preview.
func TeX(tree *syntax.Tree, node ast.Node) *fault.Source { return asMeant(typedTeX(tree, node)) }

func typedTeX(tree *syntax.Tree, node ast.Node) *fault.Source {
	if inline, ok := node.(*Inline); ok {
		return inline.TeX
	}
	return tree.Lines(node)
}
