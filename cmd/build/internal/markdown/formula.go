package markdown

import (
	"errors"
	"html/template"
	"maps"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
)

func (r *renderer) inlineFormula(node ast.Node) template.HTML {
	formula := node.(*formulas.Inline)
	if !formula.Display {
		trimmed := formula.TeX.TrimSpace()
		if reference := formulas.ReadReference(trimmed.Text); reference != nil {
			return r.referenceLink(node, reference, trimmed.At(0))
		}
		if values := exact.Val.FindAllStringIndex(formula.TeX.Text, -1); values != nil {
			startsWithValue := values[0][0] == 0
			endsWithValue := values[len(values)-1][1] == len(formula.TeX.Text)
			r.checkTouching(node, startsWithValue, endsWithValue)
		}
	}
	return r.typeset(node, formula.Typed)
}

func (r *renderer) blockFormula(node ast.Node) template.HTML {
	if !node.(*formulas.Block).Closed {
		r.fail(node, errors.New(`this $$ is not closed before a blank line or the end; `+
			`close it with $$, or write \$\$ for dollar signs`))
		return ""
	}
	return r.typeset(node, "") + "\n"
}

func (r *renderer) unbroken(node ast.Node) template.HTML {
	return node.(*formulas.Unbroken).Wrap(r.children(node))
}

// typeset returns a formula's markup. If it may be meant as text, a failure is a warning, and leaves it as typed.
func (r *renderer) typeset(node ast.Node, typed string) template.HTML {
	formula := formulas.TeX(r.tree, node)
	displayed := formulas.IsDisplayed(r.tree, node)
	var ids []string
	var labelErr error
	if displayed {
		formula = formulas.WithNumbers(formula, func(line int) string {
			label := r.Labels[Key{node, line}]
			ids = append(ids, label.IDs...)
			return label.Number
		})
	} else {
		labelErr = formulas.CheckUnlabelled(formula)
	}
	formula, referenceErr := formulas.FillReferences(formula, r.equationNumber)
	formula, valueErr := r.fillValues(formula)
	if r.defined == nil {
		r.defined = formulas.Definitions{}
	}
	formula, macroWarning := r.defined.Lend(formula.TrimSpace())

	var html template.HTML
	err := errors.Join(labelErr, referenceErr, valueErr)
	if !fault.Fatal(err) {
		r.fail(node, err)
		html, err = tex.Typeset(tex.Formula{TeX: formula.Text, Display: displayed, Macros: r.Macros})
	}
	if problem, ok := errors.AsType[*tex.Error](err); ok {
		err = formula.At(problem.At).Locate(err)
	}
	r.fail(node, macroWarning)
	if err != nil && typed != "" && valueErr == nil {
		r.fail(node, fault.Soften(r.tree.Place(node).Locate(err)))
		return syntax.HTMLf("%s", typed)
	}
	r.fail(node, err)
	r.formulas++
	if ids == nil {
		return html
	}
	return r.remember(ids, syntax.HTMLf(`<span class="equation" id="%s">%s%s</span>`, ids[0], aliases(ids[1:]), html), r.formulas-1)
}

// BorrowMacros lets a page use the macros that the formulas of another have defined.
func (page *Page) BorrowMacros(other *Page) { page.defined = maps.Clone(other.defined) }

func (r *renderer) reference(node ast.Node) template.HTML {
	return r.referenceLink(node, node.(*formulas.Reference), r.tree.Place(node))
}

func (r *renderer) referenceLink(node ast.Node, reference *formulas.Reference, at fault.Place) template.HTML {
	number, target, err := r.findEquation(reference, at)
	if err != nil {
		r.fail(node, err)
		return syntax.HTMLf("%s", reference.Typed)
	}
	return syntax.HTMLf(`<a class="citation" href="%s">%s</a>%s`, target.Address, number, target.elsewhere())
}

func (r *renderer) equationNumber(reference *formulas.Reference, at fault.Place) (string, error) {
	number, _, err := r.findEquation(reference, at)
	return number, err
}

// findEquation finds the equation that a reference means, and returns its number as the reference asks for it.
func (r *renderer) findEquation(reference *formulas.Reference, at fault.Place) (string, Target, error) {
	target, err := r.Hooks.Equation(reference.Label, at)
	switch {
	case err != nil && reference.Bare: // LaTeX's \ref serves for much else.
		return "", target, fault.Soften(at.Errorf("%v; cite anything but an equation with a link, "+
			"as in [Theorem](#theorem:its-title)", err))
	case err != nil:
		return "", target, at.Locate(err)
	case reference.Bare:
		return target.Label.Number, target, nil
	}
	return target.Label.cited(), target, nil
}
