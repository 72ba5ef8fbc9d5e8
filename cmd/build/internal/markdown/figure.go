package markdown

import (
	"html/template"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

var kindFigure = ast.NewNodeKind("Figure")

// A Figure is a figure fence. Its child, if it has one, is the paragraph that captions it.
type Figure struct {
	ast.BaseBlock
	YAML  *fault.Source
	Place fault.Place
}

func (*Figure) Kind() ast.NodeKind { return kindFigure }
func (*Figure) Dump([]byte, int)   {}

const captionMark = "Figure:"

// findFigures turns each figure fence, with its caption, into a Figure.
func (d *Document) findFigures() (figures []*Figure) {
	for _, fence := range descendants[*ast.FencedCodeBlock](d.root) {
		if d.language(fence) != "figure" {
			continue
		}
		figure := &Figure{YAML: d.lines(fence), Place: d.place(fence)}
		figure.SetPos(fence.Pos())
		if next := afterComments(fence.NextSibling()); d.isCaption(next) {
			figure.AppendChild(figure, next)
		}
		fence.Parent().ReplaceChild(fence.Parent(), fence, figure)
		figures = append(figures, figure)
	}
	return figures
}

func (d *Document) isCaption(node ast.Node) bool {
	if node == nil || !ast.IsParagraph(node) && node.Kind() != ast.KindTextBlock {
		return false
	}
	text := d.source.Text[node.Lines().At(0).Start:]
	return strings.EqualFold(text[:min(len(captionMark), len(text))], captionMark)
}

func (p *passage) figure(node ast.Node) template.HTML {
	var caption string
	if node.HasChildren() {
		caption = string(p.children(node.FirstChild()))
		caption = strings.TrimSpace(caption[min(len(captionMark), len(caption)):])
	}
	figure, err := p.Hooks.Figure(node.(*Figure), template.HTML(caption))
	p.fail(node, err)
	return figure + "\n"
}
