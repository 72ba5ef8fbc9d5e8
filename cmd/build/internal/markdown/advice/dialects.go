package advice

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// WritePath is the mend for an address that another generator would have filled in.
const WritePath = "write the file's path in its place, as in notes/heap.svg"

// dialects are what Jekyll, Hugo, MyST, Quarto and their like would understand, each with what to write here.
// A block that lacks all of a dialect's signs is spared the search.
var dialects = []struct {
	signs   string
	pattern *regexp.Regexp
	advice  string
}{
	{"{", regexp.MustCompile(`\]\( *\{[{%].*?[%}]\}`), WritePath},
	{"?[", regexp.MustCompile(`(?m)^\?\?\?\+? *[a-z]+|\A\[![A-Za-z]{3,}\][-+](?:\s|$)`),
		"write <details><summary>Hint</summary>, the words between blank lines, and </details>"},
	{":!", regexp.MustCompile(`(?m)^(?::::+|!!!) *\{?[.#]?[a-z][\w:-]*\}?`), "write a callout, as in > [!NOTE]"},
	{"{@", regexp.MustCompile("\\{(?:eq|numref|ref|doc|prf:ref)\\}`|\\B@(?:eq|fig|tbl|sec|thm|lem|cor|prp|def|exm|exr)[-:][\\w-]+"),
		`write \eqref{label} for an equation, or else a link, as in [Figure](#figure:its-id)`},
	{"{", regexp.MustCompile("\\{math\\}`"), "write the formula between $ and $"},
	{"@^{", regexp.MustCompile(`\{(?:foot)?cite[:a-z]*\}\x60|\[@[A-Za-z][^\[\]]*\]|\pL{3,}\pP?\^\[\pL+ [^\[\]]*\]`),
		"write a footnote, as in [^name]"},
	{"=", regexp.MustCompile(`\{:? *(?:(?:[.#]|[a-z-]+=)[^{}\n]* )?(?:width|height|fig-[a-z]+)=[^{}]*\}|\]\([^()\s]+ +=\d*x\d*\)`),
		`write <img src="heap.svg" alt="A heap" width="50%">`},
	{"#=", regexp.MustCompile(`(?m)^\([\w:.-]+\)= *$|\S\{#\pL[^{}]*\}|\{#\pL[^{}]*\}$|\{(?:: *#|#eq[-:]|#fig[-:])[^{}]*\}`),
		`end a heading with just {#its-name}, or write \label{its-name} in a formula, or <a id="its-name"></a> elsewhere`},
	{"{", regexp.MustCompile(`\{%-? *[a-z]+\b[^{}]*%\}|\{\{[<%] */?[a-z][^{}]*[>%]\}\}|\{\{ *(?:site|page)\.[^{}]*\}\}|` +
		`\{: *[.a-z][^{}]*\}|\{\.[a-z][^{}]*\}|(?:^|[\s(])\{[a-z]{3,}[:a-z-]*\}` + "`"), "remove it, or write it in Markdown"},
}

// checkDialects warns of the first dialect that some words are in.
func (c checker) checkDialects(prose *fault.Source) {
	for _, d := range dialects {
		if !strings.ContainsAny(prose.Text, d.signs) {
			continue
		}
		if matches := unescaped(d.pattern, prose.Text); len(matches) > 0 {
			typed := strings.Trim(prose.Text[matches[0][0]:matches[0][1]], " `")
			c.Warn(prose.At(matches[0][0]), "“%s” is another generator's markup, and is shown as typed; %s",
				fault.Clip(typed, 60), d.advice)
			return
		}
	}
}

// checkFence warns of a fence such as ```{math}, which is shown as code.
func (c checker) checkFence(fence *ast.FencedCodeBlock) {
	if name := string(fence.Language(c.Bytes)); strings.HasPrefix(name, "{") {
		c.Warn(c.Place(fence), "“%s” is another generator's markup, so this is shown as code; after the backticks write "+
			"just math or a language, as in ```python, or else write a callout, as in > [!NOTE]", fault.Clip(name, 60))
	}
}
