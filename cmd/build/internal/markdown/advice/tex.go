package advice

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

var (
	dollar = regexp.MustCompile(`\$+`)
	// betweenPrices matches text that starts with a bare amount, or is left hanging, as in $5k-$9k.
	betweenPrices = regexp.MustCompile(`^\d[^-+*=<>]*$|^[\d\s,.]*\d$|^\s*[,;.:/+=]|[-–,;.:/+=(]\s*$`)

	doubledOpening = regexp.MustCompile(`(?s)\\\\\((.+?)\\\\\)|\\\\\[(.+?)\\\\\]`)
	unclosed       = regexp.MustCompile(`(?m)^\\\[$|(?:\$\$?|\\[(\[]) ?(?:[A-Za-z][_^][\w{]|\\[a-z]{2})|` +
		`\$\$(?:[A-Za-z]\b| [A-Za-z] ?[-+=<>])`)

	// commandOrPath has a group for TeX. Its other branches take Windows' paths out of the way.
	commandOrPath = regexp.MustCompile(`\b[A-Za-z]:\\(?:[^\\\n]{0,40}\\)*\S*|\\\\\S*|` +
		`\\[A-Z]\w+\\\S*|\\\w+\.[a-z]{2,4}\b|` +
		`\w*(\\(?:begin|end)\{\w+\*?\}|\\[A-Za-z]+\{)|` +
		`(?:[A-Za-z]\w+|[.~%])\\\S*|(\\[A-Za-z]{2,}|[\w)][_^]\{[^{}\n]{0,20}\}?)`)
	citingCommands = []string{`\label`, `\eqref`, `\ref`}
)

// checkTeX warns of a block's TeX that is in no formula. It looks for the cause, and gives only the likeliest.
func (c checker) checkTeX(prose *fault.Source) {
	if !strings.ContainsAny(prose.Text, `$\{`) || c.checkDollars(prose) {
		return
	}
	for _, match := range unescaped(doubledOpening, prose.Text) {
		if formulas.ReadsAsMath(prose.Text[match[0]+len(`\\(`) : match[1]-len(`\\)`)]) {
			c.Warn(prose.At(match[0]), `with its backslashes doubled, this formula is shown as typed; `+
				`write \(…\) or \[…\]`)
			return
		}
	}
	if matches := unescaped(unclosed, prose.Text); len(matches) > 0 {
		c.Warn(prose.At(matches[0][0]), "this formula is not closed, so it is shown as typed; "+
			"close it before any blank line")
		return
	}
	for _, match := range commandOrPath.FindAllStringSubmatchIndex(prose.Text, syntax.MaxMarks) {
		from, to := max(match[2], match[4]), max(match[3], match[5])
		if from < 0 {
			continue
		}
		if command := strings.TrimSuffix(prose.Text[from:to], "{"); !slices.Contains(citingCommands, command) {
			c.Warn(prose.At(from), "%s is TeX outside a formula, and is shown as typed; put a formula between $ and $, "+
				"or code between backticks, and write anything else, such as a heading or a theorem, in Markdown",
				fault.Clip(command, 40))
			return
		}
	}
}

// checkDollars warns of each formula that Pandoc's rule took for prices, and reports whether there was one.
func (c checker) checkDollars(prose *fault.Source) (found bool) {
	text := prose.Text
	dollars := unescaped(dollar, prose.Text)
	for i := 0; i+1 < len(dollars); i++ {
		opening, closing := dollars[i], dollars[i+1]
		inside := text[opening[1]:closing[0]]
		formula := strings.TrimSpace(inside)
		touches := func(at int) bool { return at >= 0 && at < len(text) && util.IsAlphaNumeric(text[at]) }
		apart := !touches(opening[0]-1) && !touches(closing[1]) // The dollars of US$ and $5 are not.
		prices := !formulas.HasTeXMarks(formula) && (!apart || betweenPrices.MatchString(inside))
		if prices || opening[1]-opening[0] > len("$$") || !formulas.ReadsAsMath(formula) {
			continue
		}
		switch marks := text[opening[0]:opening[1]]; {
		case marks != text[closing[0]:closing[1]]:
			c.Warn(prose.At(opening[0]), "this formula is shown as typed, since its dollars do not match; "+
				"close it with %s", marks)
		case formula != inside:
			c.Warn(prose.At(opening[0]), `with a space inside its dollars, this formula is shown as typed; `+
				`write $%s$, or \$ for a dollar sign`,
				fault.Clip(formula, 60))
		case touches(closing[1]):
			c.Warn(prose.At(opening[0]), `with a digit just after it, this formula is shown as typed; write \(%s\)`,
				fault.Clip(formula, 60))
		default:
			continue
		}
		found = true
		i++ // The closing dollar opens nothing.
	}
	return found
}
