package markdown

import (
	"html/template"

	"github.com/yuin/goldmark/ast"
)

func (p *passage) heading(node ast.Node) template.HTML {
	level := node.(*ast.Heading).Level
	if !p.Titled || p.number > 1 { // the page's title is elsewhere
		level = max(level, 2)
	}
	return markup("<h%d id=\"%s\">%s</h%[1]d>\n", level, p.anchors(node)[0], p.children(node))
}
