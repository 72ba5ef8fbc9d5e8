package advice

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/anchors"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/callouts"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// This file warns of what Jekyll, Hugo, MyST, Quarto and their like would understand, and say what to write here.

const (
	calloutAdvice = "write a callout, as in > [!NOTE]"
	foldAdvice    = "for words that readers unfold, write <details><summary>Hint</summary>, " +
		"the words between blank lines, and </details>"
	imageAdvice    = `write <img src="heap.svg" alt="A heap" width="50%">`
	citeAdvice     = `write \eqref{label} for an equation, or else a link, as in [Figure](#figure:its-id)`
	footnoteAdvice = "write a footnote, as in [^name]"
	anchorAdvice   = `for an anchor here, write <a id="its-name"></a>`
	labelAdvice    = `write \label{its-name} inside the formula`
)

// dialects are tried in order, and the first to match some words has them. A sign spares most blocks the search.
var dialects = []struct {
	sign    string
	pattern *regexp.Regexp
	advice  string
}{
	{"](", regexp.MustCompile(`\]\( *(\{[{%].*?[%}]\})`), WritePath},
	{"???", regexp.MustCompile(`(?m)^\?\?\?\+? *[a-z]+`), foldAdvice},
	{"}`", regexp.MustCompile("(\\{math\\})`"), "write the formula between $ and $"},
	{"}`", regexp.MustCompile("(\\{(?:eq|numref|ref|doc|prf:ref)\\})`"), citeAdvice},
	{"}`", regexp.MustCompile("(\\{(?:foot)?cite[:a-z]*\\})`"), footnoteAdvice},
	{"}`", regexp.MustCompile("(?:^|[\\s(])(\\{[a-z]{3,}[:a-z-]*\\})`"), "remove it, and keep its words"},
	{"@", regexp.MustCompile(`\B@(?:eq|fig|tbl|sec|thm|lem|cor|prp|def|exm|exr)[-:][\w-]+`), citeAdvice},
	{"[", regexp.MustCompile(`\[@[A-Za-z][^\[\]]*\]`), footnoteAdvice},
	{"^[", regexp.MustCompile(`\pL{3}\pP?(\^\[\pL+ [^\[\]]*\])`), footnoteAdvice},
	{")=", regexp.MustCompile(`(?m)^\([\w:.-]+\)= *$`), "put {#its-name} at the end of the heading"},
	{"=", regexp.MustCompile(`\{:? *(?:(?:[.#]|[a-z-]+=)[^{}\n]* )?(?:width|height|fig-[a-z]+)=[^{}]*\}`), imageAdvice},
	{" =", regexp.MustCompile(`\]\([^()\s]+ +(=\d*x\d*)\)`), imageAdvice},
	{"{#", regexp.MustCompile(`\{#eq[-:][^{}]*\}`), labelAdvice},
	{"{#", regexp.MustCompile(`\{#fig[-:][^{}]*\}`),
		"remove it; an image with a “Figure:” line is cited by its file's name, as in #figure:heap"},
	{"{#", regexp.MustCompile(`\S(\{#\pL[^{}]*\})`), anchorAdvice},
	{"{#", regexp.MustCompile(`(?m)\{#\pL[^{}]*\}$`), anchorAdvice},
	{"{", regexp.MustCompile(`\{%-? *[a-z]+\b[^{}]*%\}|\{\{[<%] */?[a-z][^{}]*[>%]\}\}|` +
		`\{\{ *(?:site|page)\.[^{}]*\}\}|\{: *[.#a-z][^{}]*\}|\{\.[a-z][^{}]*\}`),
		"remove it, or write it in Markdown"},
}

// WritePath is the mend for an address that another generator would have filled in.
const WritePath = "write the file's path in its place, as in notes/heap.svg"

const foreign = "“%s” is another generator's markup, and is shown as typed; %s"

var (
	titleAttributes = regexp.MustCompile(`\{:? *(?:[#.][^\s{}\d][^{}]*|-)\}\s*$`)
	colonDirective  = regexp.MustCompile(`(?m)^(?::::+|!!!) *\{?[.#]?(?:prf:|callout-)?([a-z][\w-]*)\}?`)
	foldedCallout   = regexp.MustCompile(`^\[![A-Za-z]+\][-+]`)
)

func (c checker) checkDialects(prose *fault.Source, block ast.Node) {
	var taken [][]int
	find := func(pattern *regexp.Regexp, advice string) {
		for _, match := range unescaped(pattern, prose.Text) {
			from, to := match[len(match)-2], match[len(match)-1] // This is the pattern's group, if it has one.
			if !slices.ContainsFunc(taken, func(other []int) bool { return other[0] < to && from < other[1] }) {
				taken = append(taken, match)
				c.Warn(prose.At(from), foreign, fault.Clip(strings.TrimSpace(prose.Text[from:to]), 60), advice)
			}
		}
	}
	if anchors.IsTitle(block) {
		find(titleAttributes, "remove it, or for an anchor write just {#its-name}, and "+anchors.Advice)
	} else if block.Parent().Kind() == ast.KindBlockquote {
		find(foldedCallout, "remove the sign after the bracket, or "+foldAdvice)
	}
	for _, match := range unescaped(colonDirective, prose.Text) {
		taken = append(taken, match)
		advice := directiveAdvice(prose.Text[match[2]:match[3]], calloutAdvice)
		c.Warn(prose.At(match[0]), foreign, fault.Clip(prose.Text[match[0]:match[1]], 60), advice)
	}
	for _, d := range dialects {
		if strings.Contains(prose.Text, d.sign) {
			find(d.pattern, d.advice)
		}
	}
}

var fenceDirective = regexp.MustCompile(`^\{ *[.=]?(?:prf:)?([\w-]*)[^{}]*\}`)

// checkFence warns of a fence such as ```{math}, which is shown as code.
func (c checker) checkFence(fence *ast.FencedCodeBlock) {
	if fence.Info == nil {
		return
	}
	directive := fenceDirective.FindStringSubmatch(string(fence.Info.Value(c.Bytes)))
	if directive == nil {
		return
	}
	advice := directiveAdvice(directive[1], "for code, write just its language after the backticks, as in ```python; "+
		"or else "+calloutAdvice)
	c.Warn(c.Place(fence), "“%s” is another generator's markup, so this is shown as code; %s",
		fault.Clip(directive[0], 60), advice)
}

func directiveAdvice(name, otherwise string) string {
	switch name = strings.ToUpper(name); {
	case name == "MATH":
		return "write ```math, and for a label " + labelAdvice
	case name == "FIGURE" || name == "IMAGE":
		return "write ![words](file), and under it a line that starts “Figure:”"
	case name == "DROPDOWN" || name == "TOGGLE":
		return foldAdvice
	}
	return cmp.Or(adviseCallout(name), otherwise)
}

// adviseCallout says how to write the callout of some name, or returns "" if there is none.
func adviseCallout(name string) string {
	if name = strings.ToUpper(name); slices.Contains(callouts.Names, name) {
		return strings.Replace(calloutAdvice, "NOTE", name, 1)
	}
	return ""
}

var (
	// trailingLabel leaves out a Roman numeral, such as (ii).
	trailingLabel = regexp.MustCompile(`^ *(\([ivx]*[a-hj-uwyz][\w:-]+\)) *(?:\n|$)`)
	onlyDisplayed = regexp.MustCompile(`\n|\\(?:label|tag|begin)\b`)
	// notProse may share a line with a displayed formula.
	notProse = regexp.MustCompile(`</?[a-z][^<>]*>|\[\^[^\]]*\]|\$\$.*?\$\$|\{#[^{}]*\}|\([^()\s]*\)`)
	letter   = regexp.MustCompile(`\pL`)
)

// checkDisplay looks at what shares its line with a formula between $$ and $$.
func (c checker) checkDisplay(node ast.Node) {
	formula := formulas.TeX(c.Tree, node)
	end := formula.At(len(formula.Text)).In(c.Source).Offset
	after, closed := strings.CutPrefix(c.Source.Text[min(end, len(c.Bytes)):], "$$")
	if !closed {
		return
	}
	if label := trailingLabel.FindStringSubmatch(after); label != nil {
		c.Warn(c.Source.At(end+strings.Index(after, label[1])+len("$$")), foreign, label[1], labelAdvice)
		return
	}
	if block := syntax.BlockOf(node); node.Kind() == formulas.KindInline && !onlyDisplayed.MatchString(formula.Text) {
		for _, line := range block.Lines().Sliced(0, block.Lines().Len()) {
			holdsFormula := line.Start <= node.Pos() && node.Pos() < line.Stop
			if holdsFormula && letter.Match(notProse.ReplaceAll(line.Value(c.Bytes), nil)) {
				c.Warn(c.Place(node), "two dollars set this formula on a line of its own, which breaks the sentence; "+
					"write $%s$ with single dollars, or start a new line for it",
					fault.Clip(strings.TrimSpace(formula.Text), 60))
			}
		}
	}
}
