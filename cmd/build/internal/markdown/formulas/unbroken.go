package formulas

import (
	"html/template"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// An Unbroken node is a formula in a line, with the brackets, stop or “th” that touch it.
// Browsers would wrap between them.
type Unbroken struct {
	ast.BaseInline
	formula *Inline
}

func (*Unbroken) Kind() ast.NodeKind { return KindUnbroken }
func (*Unbroken) Dump([]byte, int)   {}

var (
	touchesStart = regexp.MustCompile(`(?:\\?[\p{Ps}\p{Pi}"'])+$`)
	touchesEnd   = regexp.MustCompile(`^(?:[-’']?[a-z]{1,4}\b)?(?:\\?[\p{Pe}\p{Pf}"'.,;:?!…。，、；：？！])*`)
)

// JoinPunctuation puts each formula that is in a line into an [Unbroken] node.
func JoinPunctuation(tree *syntax.Tree) {
	for _, formula := range syntax.Descendants[*Inline](tree.Root) {
		if formula.Display {
			continue
		}
		joined := &Unbroken{formula: formula}
		joined.SetPos(formula.Pos())
		if words, ok := formula.PreviousSibling().(*ast.Text); ok && words.Segment.Stop == formula.Pos() {
			if touching := len(touchesStart.Find(words.Value(tree.Bytes))); touching > 0 {
				start := words.Segment.Stop - touching
				joined.AppendChild(joined, ast.NewTextSegment(words.Segment.WithStart(start)))
				words.Segment.Stop = start
			}
		}
		formula.Parent().ReplaceChild(formula.Parent(), formula, joined)
		joined.AppendChild(joined, formula)
		if words, ok := joined.NextSibling().(*ast.Text); ok {
			if touching := len(touchesEnd.Find(words.Value(tree.Bytes))); touching > 0 {
				stop := words.Segment.Start + touching
				joined.AppendChild(joined, ast.NewTextSegment(words.Segment.WithStop(stop)))
				words.Segment.Start = stop
			}
		}
	}
}

// Wrap puts the HTML of the node's children in an element that keeps them together, if they need one.
func (u *Unbroken) Wrap(children template.HTML) template.HTML {
	pieces := strings.Count(string(children), `class="katex-base"`) // KaTeX starts one wherever it could break.
	short := pieces <= 4 && len(u.formula.TeX.Text) <= 64
	touched := u.ChildCount() > 1
	switch {
	case short && (pieces > 1 || pieces == 1 && touched):
		return syntax.HTMLf(`<span class="unbroken">%s</span>`, children)
	case !short && touched:
		return syntax.HTMLf(`<span class="joined">%s</span>`, children)
	}
	return children
}
