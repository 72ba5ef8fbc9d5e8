package site

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// spell writes out a test's conditions, in which the game g has 12 stones.
var spell = strings.NewReplacer("{yes}", "<!-- if: g.n = 12 -->", "{no}", "<!-- if: g.n = 0 -->", "{live}", "<!-- if: live -->",
	"{else}", "<!-- else -->", "{end}", "<!-- endif -->", "{note}", "<!-- SECRET -->").Replace

func TestACommentIsHiddenWhereverItStands(t *testing.T) {
	for text, want := range map[string]string{
		"{yes}\n    {no}\n    SECRET\n    {else}\n    *A*\n    {end}\n{end}": "<p><em>A</em></p>",
		"{yes}\n\t- A\n\t- B\n{end}":                                         "<ul> <li>A</li> <li>B</li> </ul>",
		"{yes}\n    ```\n    {no}\n    ```\n{end}":                           `<pre class="chroma" tabindex="0"><code>&lt;!-- if: g.n = 0 --&gt; </code></pre>`,
		"{yes}\nA\n\n    code\n{end}":                                        `<p>A</p> <pre class="chroma" tabindex="0"><code>code </code></pre>`,
		"A\n\n    {yes}B{else}SECRET{end}":                                   "<p>A</p> <p>B</p>",
		"A\n\n    {note}\n\n\t<!-- SECRET\n\nSECRET -->\nB":                  "<p>A</p> <p>B</p>",
		"- A\n\n    {yes}\n    B\n    {end}":                                 "<ul> <li> <p>A</p> <p>B</p> </li> </ul>",
		"1. A\n{note}\n2. B":                                                 "<ol> <li>A</li> <li>B</li> </ol>",
		"1. A\n\n<!-- -->\n\n1. B":                                           "<ol> <li>A</li> </ol> <ol> <li>B</li> </ol>",
		"A\n{note}\nB":                                                       "<p>A</p> <p>B</p>",
		"A {note} {note} {note}\nB":                                          "<p>A B</p>",
		"`a`<!-- -->`b`":                                                     "<p><code>a</code><code>b</code></p>",
		`[A](#top "{no}SECRET{else}B{end}{note}")`:                           `<p><a href="#top" title="B">A</a></p>`,
		`<abbr title="{yes}A{else}SECRET{end}">B</abbr>`:                     `<p><abbr title="A">B</abbr></p>`,
		"![{no}SECRET{else}A{end}](data:,)":                                  `<p><img src="data:," alt="A"></p>`,
		"<p>A\n{yes}\nB\n{end}\n</p>":                                        "<p>A B </p>",
		"> A\n> <!-- SECRET\n> SECRET -->\n> B":                              "<blockquote> <p>A</p> <p>B</p> </blockquote>",
		"a | b\n--|--\n{note}\n<!-- expect: g.n = 12 -->\n1 | <!-- | -->2":   "<tbody> <tr> <td>1</td> <td>2</td> </tr> </tbody>",
		"$1 + {yes}2{else}SECRET{end}{note}$":                                ">1 + 2</annotation>",
		"$$\n{no}\nSECRET\n{else}\n+ 2\n{end}\n{note}\n$$":                   ">+ 2</annotation>",
		"So $$a\n+ b\n$$\n<!-- SECRET\n\nSECRET -->\nB":                      "<p>B</p>",
		"    a\n    {note}\n    b <!-- -->":                                  "<code>a b </code>",
		"> <!-- expect: g.n = 12 -->\n> [!NOTE]\n> A":                        `<p class="label">Note</p> <p>A</p>`,
		"> [!NOTE]{yes}A{end}\n> B":                                          `<p class="label">A</p> <p>B</p>`,
		"{no}{yes}SECRET{end}{else}A{end}":                                   "<p>A</p>",
		"{yes}A<!-- else if: g.p = 3 -->SECRET{else}SECRET{end}":             "<p>A</p>",
	} {
		built, report := tryPage(t, spell(text))
		if built == nil || report != "" {
			t.Errorf("%q: %s", text, report)
			continue
		}
		_, article, _ := strings.Cut(string(built.Files[source.HomePath]), "<article>")
		article, _, _ = strings.Cut(strings.Join(strings.Fields(article), " "), "</article>")
		if !strings.Contains(article, want) || strings.Contains(article, "SECRET") {
			t.Errorf("%q:\n got %s\nwant %s", text, article, want)
		}
	}
}

func TestASlipInACommentStopsTheBuild(t *testing.T) {
	board := fenced("kind: board", "piles: 1, 2")
	for text, want := range map[string]string{
		"{yes}A<!-- esle -->B{end}":                                    "ordinary comment",
		"{yes}A<!-- else -->B<!-- endfi -->":                           "ordinary comment",
		"{yes}A<!-- esle if: g.n = 0 -->B{end}":                        "ordinary comment",
		"<!-- unless: g.n = 12 -->A":                                   "looks like a claim or a condition",
		"<!-- when g.n = 0 -->A":                                       "looks like a claim or a condition",
		"<!-- unless: live -->A":                                       "ordinary comment",
		"A\n\n    <!-- expect: g.n = 13 -->":                           "is false",
		"| a |\n|---|\n<!-- expect: g.n = 13 -->\n| 1 |":               "is false",
		`[A](#top "{live}B{end}")`:                                     "only words that are on the page",
		"![{live}B{end}](data:,)":                                      "only words that are on the page",
		"| a |\n|---|\n{live}\n| 1 |\n{end}":                           "cannot hide a table's row",
		board + "\n<!-- if: this.n = 3 -->\n" + board + "{end}":        "give the figure an id",
		strings.Repeat("{live}", 1000) + strings.Repeat("{end}", 1000): "nested more than 64",
	} {
		if built, report := tryPage(t, spell(text)); built != nil || !regexp.MustCompile(`content/index\.md:\d+:\d+: .*`+want).MatchString(report) {
			t.Errorf("%.80q: want %q, got\n%s", text, want, report)
		}
	}
}

func TestABranchThatIsNotTakenGetsWarnings(t *testing.T) {
	for text, want := range map[string]string{
		"{no}[A](gone.md){end}":           "there is no page or file",
		"{yes}A{else}![B](gone.png){end}": "there is no page or file",
		"{no}[A](#gone){end}":             "there is no anchor",
		`{no}$\frac{1}{2${end}`:           "",
		`{no}\eqref{gone}{end}`:           "there is no equation",
		"{no}\n> [!NOET]\n{end}":          "there is no callout",
		"{no}\n" + fenced("kind: exercise", "question: Q", "answer: '[A](gone.md)'") + "{end}": "there is no page or file",
		fenced("kind: exercise", "question: Q", "answer: '{no}[A](gone.md){end}'"):             "there is no page or file",
	} {
		built, report := tryPage(t, spell(text))
		if built == nil || !regexp.MustCompile(`^content/index\.md:\d+:\d+: warning: .*`+want+`.*not taken now`).MatchString(report) {
			t.Errorf("%q: want %q, got\n%s", text, want, report)
		}
	}
	const sound = "{no}\n## A {#a}\n> [!LEMMA] K {#k}\n\n$$\\val{g.n@99} \\label{e}$$\n\n[A](#a), [Lemma](#lemma:k), \\eqref{e}, [B](#page=g)\n{else}\n## B {#a}\n{end}"
	if _, report := tryPage(t, spell(sound)); report != "" {
		t.Error(report)
	}
}

func TestAStopQuotesOneBranchOfALiveCondition(t *testing.T) {
	const claim = "<!-- expect: g.n = 13 -->"
	for text, want := range map[string]string{
		"So {live}press it.{else}imagine it.{end}\n" + claim:  "“So press it.”",
		"So {live}press it{else}imagine it" + claim + "{end}": "“So imagine it”",
	} {
		if _, report := tryPage(t, spell(text)); !strings.Contains(report, want) {
			t.Errorf("%q: %s", text, report)
		}
	}
	built, _ := tryPage(t, spell("{live}Press it.{else}Imagine it.{end}"))
	if got := says(built.Files[source.HomePath]); !strings.HasSuffix(got, "Press it. [on paper: Imagine it.]") {
		t.Error(got)
	}
}

func BenchmarkLiveConditions(b *testing.B) {
	for _, count := range []int{1500, 15000} {
		text := strings.Repeat(spell("{live}<b>A</b>{end}\n\n"), count)
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				try(b, map[string]string{"index.md": text})
			}
		})
	}
}
