package exact

import (
	"regexp"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// Missing stands for a value that has none. Its statement gives the reason.
var Missing = Value{Text: "…", TeX: `\ldots`}

// Fill returns a formula with each \val{…} replaced by its value. An = becomes ≈ where a side is printed rounded.
func Fill(formula *fault.Source, lookup Lookup) (filled *fault.Source, failure error) {
	spans := Val.FindAllStringSubmatchIndex(formula.Text, -1)
	replacements := map[int]string{}
	rounded, done := false, 0
	for _, match := range spans {
		value, err := Evaluate(formula.Cut(match[2], match[3]), lookup)
		if err != nil {
			value, failure = Missing, fault.ErrReported
		}
		before, after := formula.Text[done:match[0]], formula.Text[match[1]:]
		replacements[match[0]] = keepWhole(strings.TrimSpace(before), value, strings.TrimSpace(after))
		rounded, done = rounded || value.Rounded, match[1]
	}
	if rounded && failure == nil {
		for _, sign := range testFormula(formula, lookup).roughSigns {
			replacements[sign.at] = `\approx `
			spans = append(spans, []int{sign.at, sign.at + len(sign.text)})
		}
		slices.SortFunc(spans, slices.Compare)
	}
	return formula.Replace(spans, func(span []int) string { return replacements[span[0]] }), failure
}

var division = regexp.MustCompile(`(?:[/÷]|\\(?:div|b?mod))(?:[\s{]|\\[,;!])*$`)

// EndsInDivision reports whether a value after some text would be a divisor. A rounded one is a product, and needs brackets there.
func EndsInDivision(text string) bool { return division.MatchString(text) }

// keepWhole brackets a value where TeX, or a reader, would otherwise take only a part of it.
func keepWhole(before string, value Value, after string) string {
	tex, raised := value.TeX, strings.HasPrefix(after, "^")
	compound := strings.Contains(tex, " ") || strings.HasPrefix(tex, "-")
	// Braces keep 2^\val{…} whole, but they also stop a long list from breaking across lines.
	if before != "" && !strings.ContainsAny(before[len(before)-1:], "={(") || raised || strings.HasPrefix(after, "_") {
		tex = "{" + tex + "}"
	}
	if raised && compound || value.Rounded && (EndsInDivision(before) || strings.HasPrefix(after, "!")) {
		return "(" + tex + ")"
	}
	return tex
}
