package site

import (
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

const heapSVG = `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="48"/>`

// Each row is some text, the advice that it gets, the text after following that, and what the page then has.
func TestAdviceWorksWhenItIsFollowed(t *testing.T) {
	const drop = "\n\n$$a \\label{drop}$$"
	for _, c := range [][4]string{
		{"Take $$ n $$ stones.", "write $n$ with single dollars", "Take $n$ stones.", `Take <span class="katex"`},
		{"Thus $$n$$", "start a new line", "Thus\n$$n$$", "katex-display"},
		{"```{math}\na\n```", "write ```math", "```math\na \\label{its-name}\n```", `id="equation:its-name"`},
		{"```{prf:theorem} T\nSo.\n```", "> [!THEOREM]", "> [!THEOREM] T\n> So.", "Theorem 1. T"},
		{"```{python}\nif x: pass\n```", "```python", "```python\nif x: pass\n```", `<span class="k">if`},
		{"```{figure} heap.svg\nA heap.\n```", "starts “Figure:”", "![words](heap.svg)\nFigure: A heap.", "Figure 1."},
		{"::: {.proof}\nSo.\n:::", "> [!PROOF]", "> [!PROOF]\n> So.", "callout proof"},
		{"![A](heap.svg =32x)", "<img src=", `<img src="heap.svg" width="32">`, `width="32" height="24"`},
		{"![A](heap.svg){#fig-a}\n\nFigure: A.", "#figure:heap", "![A](heap.svg)\n\nFigure: A. [Figure](#figure:heap)", ">Figure 1</a>"},
		{"Here[]{#spot} it is.", `<a id="its-name"></a>`, `Here<a id="spot"></a> it is.`, `id="spot"`},
		{"Bouton^[In his paper.] saw it.", "[^name]", "Bouton[^name].\n\n[^name]: 1901.", "footnote-ref"},
		{`$\text{in % of them}$`, `write \%`, `$\text{in \% of them}$`, "%"},
		{"::: {.callout-note}\nSo.\n:::", "> [!NOTE]", "> [!NOTE]\n> So.", "callout note"},
		{"By {eq}`drop`." + drop, `\eqref{label}`, `By \eqref{drop}.` + drop, ">(1)</a>"},
		{"By @eq-drop." + drop, `\eqref{label}`, `By \eqref{drop}.` + drop, ">(1)</a>"},
		{"So {math}`n`.", "between $ and $", "So $n$.", "<math"},
		{"Bouton [@b01].", "[^name]", "Bouton[^name].\n\n[^name]: 1901.", "footnote-ref"},
		{"$$\na\n$$ (drop)", `\label{its-name}`, "$$\na \\label{drop}\n$$", `id="equation:drop"`},
		{"$$a$$ {#eq-drop}", `\label{its-name}`, `$$a \label{drop}$$`, `id="equation:drop"`},
		{"(win)=\n## Winning", "{#its-name} at the end of the heading", "## Winning {#win}", `<h2 id="win">`},
		{"## Winning {: #win}", "just {#its-name}", "## Winning {#win}", `<h2 id="win">`},
		{"![A](heap.svg){width=50%}\n\nFigure: A.", `<img src="heap.svg" alt="A heap" width="50%">`, `<img src="heap.svg" alt="A heap" width="50%">` + "\n\nFigure: A.", `id="figure:heap"`},
		{"> [!TIP]- Hint\n> *So*.", "<details><summary>Hint</summary>", "<details><summary>Hint</summary>\n\n*So*.\n\n</details>", "<em>So</em>"},
		{"<details>\n**So** it is.\n</details>", "put a blank line", "<details>\n\n**So** it is.\n</details>", "<strong>So</strong>"},
		{"![A]({{ site.baseurl }}/heap.svg)", "write the file's path", "![A](heap.svg)", `src="heap.svg"`},
		{"![A]({{site.baseurl}}/heap.svg)", "write the file's path", "![A](heap.svg)", `src="heap.svg"`},
		{`<img src="{{ '/heap.svg' | relative_url }}">`, "write the file's path", `<img src="heap.svg">`, `src="heap.svg"`},
		{"![A](my heap.svg)", "write my%20heap.svg", "![A](my%20heap.svg)", `src="my%20heap.svg"`},
		{"Type <input> here.", "write &lt;", "Type &lt;input> here.", "Type &lt;input&gt; here."},
		{"$$\na % the first pile\n$$", "after the formula, between <!-- and -->", "$$\na\n$$\n<!-- the first pile -->", ">a</annotation>"},
		{"$50% of$", `write \%`, `$50\% of$`, ">50%<"},
		{"| a |\n|---|\n| $|x|$ |", `\lvert x \rvert`, "| a |\n|---|\n| $\\lvert x \\rvert$ |", "∣"},
		{"So $ n_1 $.", "write $n_1$", "So $n_1$.", "<msub>"},
		{"So $2^k$3.", `write \(2^k\)`, `So \(2^k\)3.`, "<msup>"},
		{`So \\(n_1\\).`, `write \(…\)`, `So \(n_1\).`, "<msub>"},
		{"So[^a].", "“[^a]: ”", "So[^a].\n\n[^a]: Why.", "footnote-ref"},
		{"```figure\nkind: plot\ngame: g\n```", "“kind: measure”", "```figure\nkind: measure\ngame: g\n```", "kind-measure"},
	} {
		typed, advice, mended, want := c[0], c[1], c[2], c[3]
		build := func(text string) (*Site, string) {
			return try(t, map[string]string{"index.md": text, "heap.svg": heapSVG, "my heap.svg": heapSVG, "site.yaml": "publish: ['*.svg']"})
		}
		if _, report := build(typed); !strings.Contains(report, advice) || strings.Count(report, "content/index.md:") != 1 {
			t.Errorf("%q: want one message, with %q, got\n%s", typed, advice, report)
		}
		if built, report := build(mended); report != "" || !strings.Contains(string(built.Files[source.HomePath]), want) {
			t.Errorf("%q: want %q and no message, got\n%s", mended, want, report)
		}
	}
}

func TestYAMLThatWasPastedWithItsFenceIsToldSo(t *testing.T) {
	for _, file := range []string{"games/g.yaml", "site.yaml"} {
		_, report := try(t, map[string]string{file: "```yaml\ntitle: T\n```\n"})
		if !strings.HasPrefix(report, "content/"+file+":1:1: this is a Markdown fence") {
			t.Error(report)
		}
	}
}
