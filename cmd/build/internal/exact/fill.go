package exact

import (
	"regexp"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// Missing is printed for a value that cannot be worked out. Testing its statement gives the reason.
var Missing = Value{Text: "…", TeX: `\ldots`}

// Fill returns a formula with each \val{…} replaced by its value. An = becomes ≈ where a side is printed rounded.
func Fill(formula *fault.Source, lookup Lookup) (filled *fault.Source, failure error) {
	spans := Val.FindAllStringSubmatchIndex(formula.Text, -1)
	if spans == nil {
		return formula, nil
	}
	replacements := map[int]string{}
	bracketed := needBrackets(readTeX(formula, lookup, new(Verdict)))
	rounded, done := false, 0
	for _, match := range spans {
		value, err := expression(formula.Text[match[2]:match[3]], lookup)
		if err != nil {
			value, failure = Missing, fault.ErrReported
		}
		before, after := formula.Text[done:match[0]], formula.Text[match[1]:]
		replacements[match[0]] = keepWhole(strings.TrimSpace(before), value.TeX, strings.TrimSpace(after))
		if slices.Contains(bracketed, match[0]) {
			replacements[match[0]] = "(" + replacements[match[0]] + ")"
		}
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

// keepWhole puts braces around a value where TeX would otherwise take only a part of it, as in 2^\val{…}.
// They are not put everywhere, since they stop a long list from breaking across lines.
func keepWhole(before, tex, after string) string {
	hasScript := strings.HasPrefix(after, "^") || strings.HasPrefix(after, "_")
	if hasScript || before != "" && !strings.ContainsAny(before[len(before)-1:], "={(") {
		return "{" + tex + "}"
	}
	return tex
}

// needBrackets returns the offsets of the values that would be misread without brackets, as 1 + 2 is before an exponent.
// It goes by the symbols that show, so braces, bold and colours around a value make no difference.
func needBrackets(all []symbol) (offsets []int) {
	shown := slices.Concat([]symbol{{}}, unwrapped(all), []symbol{{}})
	for i, s := range shown {
		for _, arg := range s.args {
			offsets = append(offsets, needBrackets(arg)...)
		}
		if s.value == nil {
			continue
		}
		before, after := shown[i-1].text, shown[i+1].text
		compound := strings.Contains(s.value.TeX, " ") || strings.HasPrefix(s.value.TeX, "-")
		if compound && after == "^" || s.value.Rounded && (EndsInDivision(before) || after == "!") {
			offsets = append(offsets, s.at)
		}
	}
	return offsets
}

// unwrapped leaves out narrow spaces, and takes a command that is not known, such as \mathit, to show its arguments.
func unwrapped(all []symbol) (shown []symbol) {
	for _, s := range all {
		switch {
		case s.space() == narrow:
		case s.args == nil || s.familiar() && s.text != `\text`:
			shown = append(shown, s)
		default:
			if EndsInDivision(s.text) {
				shown = append(shown, symbol{text: s.text})
			}
			shown = append(shown, unwrapped(slices.Concat(s.args...))...)
		}
	}
	return shown
}
