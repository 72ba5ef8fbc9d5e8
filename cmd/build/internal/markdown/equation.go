package markdown

import (
	"errors"
	"html/template"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// A numberedLine is a line of a displayed formula that has a label, or that its environment numbers.
type numberedLine struct {
	end   int // the offset at which its tag belongs
	names []Name
	tag   string // the author's own
}

var (
	texLabel     = regexp.MustCompile(`\\label\s*\{([^{}]*)\}`)
	texStructure = regexp.MustCompile(`\\(begin|end|label|tag\*?)\s*\{((?:[^{}]|\{[^{}]*\})*)\}|\\[A-Za-z]+|\\.|[{}]`)
	// KaTeX sets an equation as a table, which cannot wrap. With its tag it has no need to be one.
	dropped  = regexp.MustCompile(texLabel.String() + `|\\(?:begin|end)\s*\{equation\*?\}`)
	hasLines = regexp.MustCompile(`^(?:equation|align|alignat|gather)(\*?)$`)
)

// numberedLines finds a formula's numbers. KaTeX would count them in CSS, through the whole of a one-file copy.
func numberedLines(formula *fault.Source) (lines []numberedLine) {
	var line numberedLine
	var depth, start int
	var inLines, automatic, unnumbered bool
	endLine := func(end, next int) {
		empty := strings.TrimSpace(formula.Text[start:end]) == ""
		if line.end = end; line.names != nil || automatic && !unnumbered && !empty && line.tag == "" {
			lines = append(lines, line)
		}
		line, start, unnumbered = numberedLine{}, next, false
	}
	for _, match := range texStructure.FindAllStringSubmatchIndex(formula.Text, -1) {
		command, argument := formula.Text[match[0]:match[1]], ""
		if match[2] >= 0 {
			command, argument = formula.Text[match[2]:match[3]], strings.TrimSpace(formula.Text[match[4]:match[5]])
		}
		switch environment := hasLines.FindStringSubmatch(argument); {
		case command == "begin" && environment != nil:
			inLines, automatic, start = true, environment[1] == "", match[1]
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
			line.names = append(line.names, Name{labelName(argument), formula.At(match[0])})
		case command == "tag" || command == "tag*":
			line.tag = argument
		case command == `\nonumber` || command == `\notag`:
			unnumbered = true
		}
	}
	endLine(len(formula.Text), 0)
	return lines
}

// labelName makes a label fit for an id.
func labelName(typed string) string { return strings.Join(strings.Fields(norm.NFC.String(typed)), "-") }

// tagLines returns a displayed formula with its numbers in place of its labels, and the ids that those make.
func (r *renderer) tagLines(node ast.Node, formula *fault.Source) (tagged *fault.Source, ids []string) {
	spans, tags := dropped.FindAllStringIndex(formula.Text, -1), map[int]string{}
	for i, line := range numberedLines(formula) {
		label := r.Labels[Key{node, i}]
		if ids = append(ids, label.IDs...); line.tag == "" {
			spans, tags[line.end] = append(spans, []int{line.end, line.end}), ` \tag{`+label.Number+`}`
		}
	}
	slices.SortStableFunc(spans, slices.Compare)
	return formula.Replace(spans, func(span []int) string {
		if span[0] < span[1] {
			return ""
		}
		return tags[span[0]]
	}), ids
}

var (
	kindReference = ast.NewNodeKind("Reference")
	texReference  = regexp.MustCompile(`\\(eq)?ref\s*\{([^{}]*)\}`)
)

// A reference is \eqref{label} or \ref{label} in prose.
type reference struct {
	ast.BaseInline
	typed string
}

func (*reference) Kind() ast.NodeKind { return kindReference }
func (*reference) Dump([]byte, int)   {}

type referenceParser struct{}

func (referenceParser) Trigger() []byte { return []byte{'\\'} }

func (referenceParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, _ := reader.PeekLine()
	span := texReference.FindIndex(line[:min(len(line), 200)])
	if span == nil || span[0] > 0 {
		return nil
	}
	reader.Advance(span[1])
	return &reference{typed: string(line[:span[1]])}
}

// refer finds the equation that a reference means, and returns its number as the reference asks for it.
func (r *renderer) refer(typed string, at fault.Place) (number string, target Target, err error) {
	parts := texReference.FindStringSubmatch(typed)
	if target, err = r.Hooks.Equation(labelName(parts[2]), at); err != nil {
		if parts[1] == "" { // LaTeX's \ref serves for much else
			return "", target, fault.Soften(at.Errorf("%v; cite anything but an equation with a link, as in [Theorem](#theorem:its-title)", err))
		}
		return "", target, at.Locate(err)
	}
	if parts[1] == "" {
		return target.Label.Number, target, nil
	}
	return target.Label.cited(), target, nil
}

func (r *renderer) reference(node ast.Node) template.HTML {
	return r.referenceLink(node, node.(*reference).typed, r.tree.Place(node))
}

func (r *renderer) referenceLink(node ast.Node, typed string, at fault.Place) template.HTML {
	number, target, err := r.refer(typed, at)
	if r.fail(node, err); err != nil {
		return syntax.HTMLf("%s", typed)
	}
	return syntax.HTMLf(`<a class="citation" href="%s">%s</a>%s`, target.Address, number, target.elsewhere())
}

// fillReferences puts the numbers into a formula that refers to others.
func (r *renderer) fillReferences(formula *fault.Source) (*fault.Source, error) {
	var errs []error
	filled := formula.Replace(texReference.FindAllStringIndex(formula.Text, -1), func(span []int) string {
		number, _, err := r.refer(formula.Text[span[0]:span[1]], formula.At(span[0]))
		errs = append(errs, err)
		return `\text{` + number + `}`
	})
	return filled, errors.Join(errs...)
}
