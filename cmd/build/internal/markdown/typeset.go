package markdown

import (
	"errors"
	"html/template"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/tex"
)

func (p *passage) math(node ast.Node) template.HTML {
	m := node.(*math)
	formula := p.typeset(node, m.tex, m.display) + template.HTML(m.stop)
	// A formula that fits on a phone's line stays on one. KaTeX starts a base wherever it could break.
	if pieces := strings.Count(string(formula), `class="katex-base"`); !m.display && pieces <= 4 && len(m.tex.Text) <= 64 && (pieces > 1 || m.stop != "") {
		return markup(`<span class="unbroken">%s</span>`, formula)
	}
	return formula
}

func (p *passage) typeset(node ast.Node, source *fault.Source, display bool) template.HTML {
	filled, err := fillValues(source, p.Values, texOf)
	if err != nil {
		p.fail(node, err)
		return ""
	}
	filled = filled.TrimSpace()
	formula, err := tex.Typeset(tex.Formula{TeX: filled.Text, Display: display})
	if problem, ok := errors.AsType[*tex.Error](err); ok {
		err = filled.At(problem.At).Locate(err)
	}
	p.fail(node, err)
	return formula
}

func (p *passage) mathBlock(node ast.Node) template.HTML {
	if !node.(*mathBlock).closed {
		p.fail(node, errors.New(`this $$ is not closed before a blank line or the end; close it with $$, or write \$\$ for dollar signs`))
		return ""
	}
	return p.typeset(node, p.lines(node), true) + "\n"
}
