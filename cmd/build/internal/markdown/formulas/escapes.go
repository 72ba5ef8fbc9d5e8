package formulas

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
)

// A Markdown preview takes one backslash away before it typesets, so its users learn to type \\{ for \{, and \_ for _.
// Some double the backslash of every command too.

var (
	// texEscape takes the words in a formula whole, since an underscore is escaped there in any TeX.
	texEscape = regexp.MustCompile(`\\(?:text|math|operatorname)[a-z]*\{[^{}]*\}|\\\\(?:[{},;:!%#|]|[A-Za-z]+)?|` +
		`\\_(?:\{|\\[A-Za-z]|[\pL\d]+)?|\\.`)
	mayHaveSpare = regexp.MustCompile(`\\[\\_*]`)
	hasRows      = regexp.MustCompile(`\\(?:begin|substack)\b`)
	subscript    = regexp.MustCompile(`^\\_(?:\{|\\[A-Za-z]|\pL$|\d+$)`)
)

// spareBackslashes returns the span of each backslash in a formula that was typed only for such a preview.
func spareBackslashes(formula string) (spans [][]int) {
	if !mayHaveSpare.MatchString(formula) { // This spares most formulas the search.
		return nil
	}
	// A new row may start with a group or a bar, but no row starts with a closing brace.
	startsRow := "{|:"
	if !hasRows.MatchString(formula) || strings.Contains(formula, `\\}`) {
		startsRow = ""
	}
	// A new row may also start with a few letters that happen to spell a command, as in a\\pi.
	shortestCommand := 2
	if hasRows.MatchString(formula) && !strings.Contains(formula, `\\begin`) {
		shortestCommand = 4
	}
	for _, match := range texEscape.FindAllStringIndex(formula, -1) {
		typed := formula[match[0]:match[1]]
		after, doubled := strings.CutPrefix(typed, `\\`)
		isSign := len(after) == 1 && !unicode.IsLetter(rune(after[0])) && !strings.Contains(startsRow, after)
		isCommand := doubled && len(after) >= shortestCommand && (after == "val" || tex.IsCommand(after))
		inName := strings.HasPrefix(typed, `\_`) && isInValue(formula[:match[0]])
		if doubled && isSign || isCommand || inName || typed == `\*` || subscript.MatchString(typed) {
			spans = append(spans, []int{match[0], match[0] + 1})
		}
	}
	return spans
}

// isInValue reports whether the start of a formula ends between the braces of a \val.
func isInValue(start string) bool {
	return strings.HasSuffix(start[:strings.LastIndexAny(start, "{}")+1], `\val{`)
}

// asMeant returns a formula without those backslashes.
func asMeant(typed *fault.Source) *fault.Source {
	if spans := spareBackslashes(typed.Text); spans != nil {
		return typed.Replace(spans, func([]int) string { return "" })
	}
	return typed
}

// CheckEscapes warns of a formula that has such backslashes, and says how it has been read.
func CheckEscapes(tree *syntax.Tree, node ast.Node) error {
	typed := typedTeX(tree, node)
	spans := spareBackslashes(typed.Text)
	if spans == nil {
		return nil
	}
	meant := strings.Join(strings.Fields(asMeant(typed).Text), " ")
	return typed.At(spans[0][0]).Warnf("a formula needs no backslashes for Markdown's sake, so this is read as %s; "+
		"write that, between $` and `$ if a preview garbles it", fault.Clip(meant, 60))
}
