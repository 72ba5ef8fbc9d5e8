package advice_test

import (
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/markdowntest"
)

func TestStrayMarkupGetsAdvice(t *testing.T) {
	for source, want := range map[string]string{
		`So \alpha wins.`:    `1:4: warning: \alpha is TeX outside a formula`,
		"So $ x^2 $ wins.":   "write $x^2$",
		"So[^a].":            "there is no footnote [^a]",
		"[Heap](my heap.md)": "write my%20heap.md",
		"::: lemma":          "write a callout, as in > [!LEMMA]",
		"## Title {-}":       "“{-}” is another generator's markup",
		"@eq-a, and [@b].":   "write a footnote",
		"See{cite}`y`.":      "write a footnote",
		"By @def-win.":       "write \\eqref{label}",
		"A {: #id} here.":    "“{: #id}” is another generator's markup, and is shown as typed; remove it, or write it in Markdown",
		"So <!- secret ->":   "1:4: this is not a whole comment",
		"So <!- secret -->":  "1:15: this may be an arrow, or the end of a comment",
	} {
		markdowntest.Says(t, source, want)
	}
}

func TestInnocentProseGetsNoWarning(t *testing.T) {
	for _, source := range []string{
		`Pay $5 or $ 6, 7$ + 8$ = 15$, US$ 3 and A$ 4, $5k-$9k, $ 5, $ 6; rated $$$.`,
		`\$ n_1 \$ and $HOME or $PATH, $a $b.`,
		`Open C:\Program Files (x86)\Nim\alpha.exe, ..\games\nim, content\index.md, %APPDATA%\nim, \\host\share or \Users\me.`,
		`a<b and c>d, a<b>c, 0<i and j=1>0, List<T>, \<br>, &lt;br>, <https://a.org>, \\alpha, \n, snake_case, 2^n`,
		`a[i](x + y), [1](see below), \[^a], {1, 2}, {#a} here, \eqref{a}, \ref{a} and \label{a}`,
		"The group <a>, {x=1}, {n}, {tree with height=3}, [[1, 2]], me@fig.org, 2^[n], f(x)= 3, <code>\\alpha</code>",
		"Write \\<!-- words --> to hide them.\n\nWow!--he won.\n\nSo \\!-- a --> b.",
		"[!x]-axis, foo/{slug}`.html`, \"{name}`x`\" and { #P }",
		"$$x$$ (1)\n\n$$x$$ (ii)\n\n$$x$$ (QED)\n\nSo\n$$x$$.\n\n- $$x$$ <!-- why -->\n\n| a |\n|---|\n| $$x$$ |\n\nSo $$x \\tag{1}$$ holds.",
		"`\\alpha <br> [^a] $ x $`\n\n```\n\\alpha <br>\n```\n\n<!-- \\alpha <br> -->",
	} {
		if _, err := markdown.Parse(&fault.Source{Text: source}); err != nil {
			t.Errorf("%s:\n%v", source, err)
		}
	}
}
