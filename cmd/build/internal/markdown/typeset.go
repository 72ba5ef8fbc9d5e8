package markdown

import (
	"errors"
	"html/template"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
)

func (r *renderer) math(node ast.Node) template.HTML {
	m := node.(*math)
	if alone := m.tex.TrimSpace(); !m.display && texReference.FindString(alone.Text) == alone.Text {
		return r.referenceLink(node, alone.Text, alone.At(0))
	}
	if values := exact.Val.FindAllStringIndex(m.tex.Text, -1); values != nil && !m.display {
		r.checkTouching(node, values[0][0] == 0, values[len(values)-1][1] == len(m.tex.Text))
	}
	return r.typeset(node, m.typed)
}

func (r *renderer) mathBlock(node ast.Node) template.HTML {
	if !node.(*mathBlock).closed {
		r.fail(node, errors.New(`this $$ is not closed before a blank line or the end; close it with $$, or write \$\$ for dollar signs`))
		return ""
	}
	return r.typeset(node, "") + "\n"
}

func (d *Document) isDisplayed(node ast.Node) bool {
	m, inline := node.(*math)
	return d.isFormula(node) && (!inline || m.display)
}

// typeset returns a formula's markup. If it may be meant as text, a failure is a warning, and leaves it as typed.
func (r *renderer) typeset(node ast.Node, typed string) template.HTML {
	formula, ids, displayed := r.formula(node), []string(nil), r.isDisplayed(node)
	var labelErr error
	if displayed {
		formula, ids = r.tagLines(node, formula)
	} else if at := texLabel.FindStringIndex(formula.Text); at != nil {
		labelErr = formula.At(at[0]).Errorf("only a displayed formula has a number; put this one between $$ and $$")
	}
	formula, referenceErr := r.fillReferences(formula)
	formula, valueErr := r.fillValues(formula)
	formula, macroWarning := r.borrowMacros(formula.TrimSpace())

	var html template.HTML
	err := errors.Join(labelErr, referenceErr, valueErr)
	if !fault.Fatal(err) {
		r.fail(node, err)
		html, err = tex.Typeset(tex.Formula{TeX: formula.Text, Display: displayed, Macros: r.Macros})
	}
	if problem, ok := errors.AsType[*tex.Error](err); ok {
		err = formula.At(problem.At).Locate(err)
	}
	if r.fail(node, macroWarning); err != nil && typed != "" && valueErr == nil {
		r.fail(node, fault.Soften(r.tree.Place(node).Locate(err)))
		return syntax.HTMLf("%s", typed)
	}
	if r.fail(node, err); ids == nil {
		return html
	}
	return r.state(ids, syntax.HTMLf(`<span class="equation" id="%s">%s%s</span>`, ids[0], aliases(ids[1:]), html))
}
