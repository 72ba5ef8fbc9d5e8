package markdown

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// renderAnyway returns the page and its messages.
func renderAnyway(t *testing.T, source string) (out, messages string) {
	document, parseErr := Parse(&fault.Source{Name: "p.md", Text: source})
	page, err := (&Page{Values: echoValue, Hooks: echo{}, Titled: true}).Render(t.Context(), document)
	return string(page), fault.Report(errors.Join(parseErr, err), "")
}

func TestHTMLReadsAsOnGitHub(t *testing.T) {
	for source, want := range map[string]string{
		"<details><summary>`=g.n`</summary>\n\n*So*.\n\n</details>\nOn.": `<details class="typed"><summary>[g|n]</summary> <p><em>So</em>.</p> </details><div class="after-tag"> On. </div>`,
		"<DETAILS open>\n\nSo.</DETAILS>":                                `<details open="" class="typed"> <p>So.</p></details><p></p>`,
		"1<sub>2</sub> <kbd>*K*</kbd><br/>x</br>y":                       `<p>1<sub>2</sub> <kbd><em>K</em></kbd><br/>x<br/>y</p>`,
		`<a name="here"/>So <a href="x">https://a.org</a>`:               `<p><a id="here"></a>So <a href="x">https://a.org</a></p>`,
		"<p align=center>2*3*4 [a](b)  \n<!-- no -->on</p>":              `<p align="center">2*3*4 [a](b) on</p>`,
		"<table><tr><td>a<td>b</table>":                                  `<div class="scroll" tabindex="0"><table><tbody><tr><td>a</td><td>b</td></tr></tbody></table></div>`,
		"<pre>\na \\\n\n\\* $x$ `y`\n</pre>\n*On*":                       "<pre tabindex=\"0\">a \\ \\* $x$ `y` </pre> <p><em>On</em></p>",
		"> <p>a\n> b</p>\n\n- <b>c</b>":                                  `<blockquote> <p>a b</p> </blockquote> <ul> <li><b>c</b></li> </ul>`,
		"<hr noshade>\n$x$":                                              `<hr noshade=""/> <div class="after-tag"><span class="katex"`,
		"<h1 align=center id=n><i>N</i></h1>\n*On*":                      `<h1 id="n" align="center"><i>N</i></h1> <p><em>On</em></p>`,
		"<p align=center><a href=a><img src=b></a></p>\n\nFigure: *C*":   `<div class="after-tag">[|<em>C</em>]`,
		"个，\n“石子”\n加倍":                                                   "<p>个，“石子”加倍</p>",
		"> [!REMARK]{#r}":                                                `<div class="callout remark" id="remark:r">`,
		"a<b>c, x<i>y</i>":                                               `<p>a<b>c, x<i>y</i></p>`,
		"## Won {#w}\n## W\n<a id=\"x\"></a>\n## X":                      `<h2 id="w">`,
		"石子**堆**\n加倍。\nThen\n한\n글":                                       "<p>石子<strong>堆</strong>加倍。 Then 한 글</p>",
		"<del>\n\nA\n\nB\n\n</del>\n\nC":                                 `<div class="after-tag"><del><p>A</p> <p>B</p> </del></div><p>C</p>`,
		"<del>A\n\nB</del>":                                              `<div class="after-tag"><del><p>A</p> <p>B</p> </del></div>`,
		"![a](a.png#gh-dark-mode-only)":                                  `<p><img src="a.png#gh-dark-mode-only" alt="a" data-scheme="dark"></p>`,
		`<p role=note aria-labelledby=a aria-describedby=b>`:             `<p role="note" aria-labelledby="a" aria-describedby="b">`,
		"```rust,ignore\nfn\n```":                                        `<pre class="chroma" tabindex="0"><code><span class="line" style="--tabs:0"><span class="k">fn</span>`,
	} {
		if got := words(render(t, source)); !strings.HasPrefix(got, want) {
			t.Errorf("%q:\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestOtherHTMLIsNeverLiveAndNeverSilent(t *testing.T) {
	for source, want := range map[string]string{
		"<script>go()</script>":                  "1:1: warning: <script> is not among",
		"So <my-box>\nx</my-box>":                "1:4: warning: <my-box> is not among",
		`<svg onload="go()"/>`:                   "<svg> is not among",
		`<details ontoggle=go()></details>`:      "cannot have ontoggle",
		`<p style="x:go()" data-part="game">`:    "cannot have data-part",
		`<a href="jAvAsCrIpT&colon;go()">x</a>`:  "is left out; an address",
		`<a href="data:text/html,go()">x</a>`:    "is left out; an address",
		`<img src=x onerror="go()">`:             "cannot have onerror",
		`<p id="page:main">`:                     "cannot be an id",
		`<img src="a"onerror="go()">`:            "cannot be read",
		"<div>\n\nSo\n\n</details>\n</div>":      "5:1: warning: this closes no <details>",
		"<details>\n\n> So. </details>\n\nOn":    "1:1: warning: this <details> is never closed",
		"<img\u00a0src=\"a\">":                   "after a plain space",
		`<h2 style="x:go()">Won</h2>`:            "cannot have style",
		"So <del>A\n\nB</del>":                   "1:4: this <del> would end with its paragraph",
		"<details closed></details>":             "cannot have closed",
		"<details>\n| a |\n|---|\n</details>":    "3:1: warning: as on GitHub",
		"<hr>\n**$n$ is even**":                  "warning: as on GitHub",
		"<p><b>So</p>\n\n<i>On</i>":              "1:4: warning: this <b> is never closed",
		strings.Repeat("<div>", 65):              "nested more than 64",
		"<a id=\"x\"></a>\n\n## Y {#x}":          "3:1: this page already has a #x",
		"<details>\n```go\nx\n```\n</details>\n": "2:1: warning: as on GitHub",
	} {
		out, messages := renderAnyway(t, source)
		if !strings.Contains(messages, want) {
			t.Errorf("%q: want %q, got\n%s", source, want, messages)
		}
		for tokens := html.NewTokenizer(strings.NewReader(out)); tokens.Next() != html.ErrorToken; {
			if token := tokens.Token(); token.Type != html.TextToken && (strings.Contains(token.String(), "go()") || token.Data == "script") {
				t.Errorf("%q has %s", source, token)
			}
		}
	}
}

// However the tags are jumbled, a browser finds the next chapter where it was put, and no words are lost.
func TestHTMLStaysWithinItsPage(t *testing.T) {
	pieces := []string{"\n", "\n\n", "\n\n> [!NOTE]\n> ", "\n\n- ", "word ", "word ", "$x$ ", "<!-- c -->"}
	for name := range strings.FieldsSeq("div details summary table tr td li ul p b a pre dl dd h2 figure article textarea") {
		pieces = append(pieces, "<"+name+">", "</"+name+">")
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		var source strings.Builder
		for range 1 + random.IntN(14) {
			source.WriteString(pieces[random.IntN(len(pieces))])
		}
		out, _ := renderAnyway(t, source.String())
		document, err := html.Parse(strings.NewReader(`<!doctype html><div><article>` + out + `</article><article>Next</article></div>`))
		if err != nil {
			t.Fatal(err)
		}
		var path string
		for n := range document.Descendants() {
			for up := n; n.Data == "Next" && up != nil; up = up.Parent {
				path += up.Data + " "
			}
		}
		if path != "Next article div body html  " || strings.Count(out, "word") != strings.Count(source.String(), "word") {
			t.Fatalf("%q gives\n%s\nand the next chapter is at %s", source.String(), out, path)
		}
	}
}

func TestAStyledHeadingKeepsItsAnchor(t *testing.T) {
	if out, _ := renderAnyway(t, `<h2 style="color: red">Won</h2>`); !strings.HasPrefix(out, `<h2 id="won">`) {
		t.Error(out)
	}
}
