package formulas

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// A NumberedLine is a line of a displayed formula that has a label, or that its environment numbers.
type NumberedLine struct {
	Labels []fault.Name
	Tag    string // Tag is the author's own, in place of a number.
	end    int    // The line's tag belongs at this offset.
}

var (
	texLabel     = regexp.MustCompile(`\\label\s*\{([^{}]*)\}`)
	texStructure = regexp.MustCompile(`\\(begin|end|label|tag\*?)\s*\{((?:[^{}]|\{[^{}]*\})*)\}|\\[A-Za-z]+|\\.|[{}]`)
	// KaTeX sets an equation as a table, which cannot wrap. With its tag it has no need to be one.
	dropped  = regexp.MustCompile(texLabel.String() + `|\\(?:begin|end)\s*\{equation\*?\}`)
	hasLines = regexp.MustCompile(`^(?:equation|align|alignat|gather)(\*?)$`)
)

// NumberedLines finds a formula's numbers. KaTeX would count them in CSS, through the whole of a one-file copy.
func NumberedLines(formula *fault.Source) (lines []NumberedLine) {
	var line NumberedLine
	var depth, start int
	var inLines, automatic, unnumbered bool
	endLine := func(end, next int) {
		line.end = end
		empty := strings.TrimSpace(formula.Text[start:end]) == ""
		if line.Labels != nil || automatic && !unnumbered && !empty && line.Tag == "" {
			lines = append(lines, line)
		}
		line = NumberedLine{}
		start = next
		unnumbered = false
	}
	for _, match := range texStructure.FindAllStringSubmatchIndex(formula.Text, -1) {
		command, argument := formula.Text[match[0]:match[1]], ""
		if match[2] >= 0 {
			command = formula.Text[match[2]:match[3]]
			argument = strings.TrimSpace(formula.Text[match[4]:match[5]])
		}
		switch environment := hasLines.FindStringSubmatch(argument); {
		case command == "begin" && environment != nil:
			inLines = true
			automatic = environment[1] == "" // A star turns the numbers off.
			start = match[1]
		case command == "end" && environment != nil:
			endLine(match[0], match[1])
			inLines, automatic = false, false
		case command == "begin" || command == "{":
			depth++
		case command == "end" || command == "}":
			depth--
		case command == `\\` && inLines && depth == 0:
			endLine(match[0], match[1])
		case command == "label":
			line.Labels = append(line.Labels, fault.Name{Text: labelName(argument), Place: formula.At(match[0])})
		case command == "tag" || command == "tag*":
			line.Tag = argument
		case command == `\nonumber` || command == `\notag`:
			unnumbered = true
		}
	}
	endLine(len(formula.Text), 0)
	return lines
}

// labelName makes a label fit for an id.
func labelName(typed string) string { return strings.Join(strings.Fields(norm.NFC.String(typed)), "-") }

// WithNumbers returns a displayed formula with numbers in place of its labels.
// It calls number once for each of the formula's [NumberedLines], in order.
func WithNumbers(formula *fault.Source, number func(line int) string) *fault.Source {
	spans := dropped.FindAllStringIndex(formula.Text, -1)
	tags := map[int]string{}
	for i, line := range NumberedLines(formula) {
		tag := ` \tag{` + number(i) + `}`
		if line.Tag == "" {
			spans = append(spans, []int{line.end, line.end})
			tags[line.end] = tag
		}
	}
	slices.SortStableFunc(spans, slices.Compare)
	return formula.Replace(spans, func(span []int) string {
		if span[0] < span[1] {
			return ""
		}
		return tags[span[0]]
	})
}

// CheckUnlabelled refuses a label in a formula that is not displayed.
func CheckUnlabelled(formula *fault.Source) error {
	if at := texLabel.FindStringIndex(formula.Text); at != nil {
		return formula.At(at[0]).Errorf("only a displayed formula has a number; put this one between $$ and $$")
	}
	return nil
}
