package markdown

import (
	"errors"
	"maps"
	"regexp"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

var (
	texCommand = regexp.MustCompile(`\\[A-Za-z]+|\\.`)
	// definition matches as far as the brace that opens the macro's body.
	definition = regexp.MustCompile(`\\(?:(?:re)?newcommand|providecommand|[gex]?def)\s*\{?\s*(\\[A-Za-z]+)\s*\}?[^{]*\{`)
)

// borrowMacros gives a formula the definitions that it expects from earlier ones on the page.
// That earns a warning, since neither GitHub's preview nor another page would have them.
func (page *Page) borrowMacros(formula *fault.Source) (*fault.Source, error) {
	own := definitions(formula.Text)
	var pieces []fault.Piece
	var errs []error
	borrowed := map[string]bool{}
	var borrow func(text string, at func(offset int) fault.Place)
	borrow = func(text string, at func(int) fault.Place) {
		for _, span := range texCommand.FindAllStringIndex(text, -1) {
			name := text[span[0]:span[1]]
			if page.defined[name] == "" || own[name] != "" || borrowed[name] {
				continue
			}
			borrowed[name] = true
			borrow(page.defined[name], func(int) fault.Place { return at(span[0]) })
			pieces = append(pieces, fault.Piece{Text: page.defined[name]})
			errs = append(errs, at(span[0]).Warnf("%s is defined in an earlier formula; move it to site.yaml, as in macros: {'%[1]s': '…'}", name))
		}
	}
	if page.defined == nil {
		page.defined = map[string]string{}
	} else if len(page.defined) > 0 {
		borrow(formula.Text, formula.At)
	}
	maps.Copy(page.defined, own)
	return formula.Passage(append(pieces, formula.Piece(0, len(formula.Text)))...), errors.Join(errs...)
}

// definitions returns the TeX that defines each macro in a formula, by the macro's name.
func definitions(formula string) map[string]string {
	found := map[string]string{}
	for _, match := range definition.FindAllStringSubmatchIndex(formula, -1) {
		for end, depth := match[1], 1; end < len(formula) && depth > 0; end++ {
			switch formula[end] {
			case '\\':
				end++
			case '{':
				depth++
			case '}':
				if depth--; depth == 0 {
					found[formula[match[2]:match[3]]] = formula[match[0] : end+1]
				}
			}
		}
	}
	return found
}

// BorrowMacros lets a page use the macros that the formulas of another have defined.
func (page *Page) BorrowMacros(other *Page) { page.defined = maps.Clone(other.defined) }
