package markdown

import (
	"html/template"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

var kindUnbroken = ast.NewNodeKind("Unbroken")

// An unbroken node is a formula in a line, with the brackets, stop or “th” that touch it. Browsers would wrap between them.
type unbroken struct {
	ast.BaseInline
	formula *math
}

func (*unbroken) Kind() ast.NodeKind { return kindUnbroken }
func (*unbroken) Dump([]byte, int)   {}

var (
	touchesStart = regexp.MustCompile(`(?:\\?[\p{Ps}\p{Pi}"'])+$`)
	touchesEnd   = regexp.MustCompile(`^(?:[-’']?[a-z]{1,4}\b)?(?:\\?[\p{Pe}\p{Pf}"'.,;:?!…。，、；：？！])*`)
)

// joinFormulas puts each formula that is in a line into such a node.
func (d *Document) joinFormulas() {
	for _, m := range syntax.Descendants[*math](d.tree.Root) {
		if m.display {
			continue
		}
		joined := &unbroken{formula: m}
		joined.SetPos(m.Pos())
		if words, ok := m.PreviousSibling().(*ast.Text); ok && words.Segment.Stop == m.Pos() {
			if start := words.Segment.Stop - len(touchesStart.Find(words.Value(d.tree.Bytes))); start < words.Segment.Stop {
				joined.AppendChild(joined, ast.NewTextSegment(words.Segment.WithStart(start)))
				words.Segment.Stop = start
			}
		}
		m.Parent().ReplaceChild(m.Parent(), m, joined)
		joined.AppendChild(joined, m)
		if words, ok := joined.NextSibling().(*ast.Text); ok {
			if stop := words.Segment.Start + len(touchesEnd.Find(words.Value(d.tree.Bytes))); stop > words.Segment.Start {
				joined.AppendChild(joined, ast.NewTextSegment(words.Segment.WithStop(stop)))
				words.Segment.Start = stop
			}
		}
	}
}

func (r *renderer) unbroken(node ast.Node) template.HTML {
	out := r.children(node)
	pieces := strings.Count(string(out), `class="katex-base"`) // KaTeX starts one wherever it could break
	switch short := pieces <= 4 && len(node.(*unbroken).formula.tex.Text) <= 64; {
	case short && (pieces > 1 || pieces == 1 && node.ChildCount() > 1):
		return syntax.HTMLf(`<span class="unbroken">%s</span>`, out)
	case !short && node.ChildCount() > 1:
		return syntax.HTMLf(`<span class="joined">%s</span>`, out)
	}
	return out
}
