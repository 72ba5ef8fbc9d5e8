package formulas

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

// Definitions hold the TeX that has defined each macro in a page's formulas so far, by the macro's name.
type Definitions map[string]string

// Lend gives a formula the definitions that it expects from earlier ones, and then notes the formula's own.
// Borrowing earns a warning, since neither GitHub's preview nor another page would have them.
func (earlier Definitions) Lend(formula *fault.Source) (*fault.Source, error) {
	own := definitions(formula.Text)
	var pieces []fault.Piece
	var warnings []error
	borrowed := map[string]bool{}
	var borrow func(text string, at func(offset int) fault.Place)
	borrow = func(text string, at func(int) fault.Place) {
		for _, span := range texCommand.FindAllStringIndex(text, -1) {
			name := text[span[0]:span[1]]
			if earlier[name] == "" || own[name] != "" || borrowed[name] {
				continue
			}
			borrowed[name] = true
			borrow(earlier[name], func(int) fault.Place { return at(span[0]) })
			pieces = append(pieces, fault.Piece{Text: earlier[name]})
			warnings = append(warnings, at(span[0]).Warnf("%s is defined in an earlier formula; "+
				"move it to site.yaml, as in macros: {'%[1]s': '…'}", name))
		}
	}
	if len(earlier) > 0 {
		borrow(formula.Text, formula.At)
	}
	maps.Copy(earlier, own)
	pieces = append(pieces, formula.Piece(0, len(formula.Text)))
	return formula.Passage(pieces...), errors.Join(warnings...)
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
				depth--
				if depth == 0 {
					found[formula[match[2]:match[3]]] = formula[match[0] : end+1]
				}
			}
		}
	}
	return found
}
