package site

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// has fails unless a file of a site that builds with no message matches each pattern.
func has(t *testing.T, content map[string]string, file string, patterns ...string) {
	t.Helper()
	built, report := try(t, content)
	if report != "" {
		t.Fatal(report)
	}
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).Match(built.Files[file]) {
			t.Errorf("%s lacks %s", file, pattern)
		}
	}
}

func TestLinksAndImagesInHTMLArePublishedAndEmbedded(t *testing.T) {
	content := map[string]string{
		"index.md": `<a id="start"></a>Home`, "heap.svg": heapSVG, "dark.svg": heapSVG, "notes.txt": "Notes",
		"more/a.md": `<p><picture><source media="(prefers-color-scheme: dark)" srcset="../dark.svg"><img src="/heap.svg" width="32"></picture>` +
			`<a href="../index.md#start">Back</a> <a href="../notes.txt">Notes</a></p>`,
	}
	has(t, content, "more/a.html", `srcset="../dark.svg"`, `src="../heap.svg" alt="" width="32" height="24"`, `href="../index.html#start"`)
	has(t, content, source.OfflinePath, `srcset="data:image/svg`, `<img src="data:image/svg`, `href="#index.html:start"`, `id="index.html:start"`, `download="notes.txt"`)
	has(t, content, "dark.svg", "<svg")
}

func TestHTMLIsCheckedLikeMarkdown(t *testing.T) {
	for text, want := range map[string]string{
		`<a href="gone.md">x</a>`:                "there is no page or file",
		`<a href="#gone">x</a>`:                  "there is no anchor",
		`<a href=" javascript:x">x</a>`:          "may not start with javascript:",
		`<img src="https://example.com/a.png">`:  "missing offline",
		`<source srcset="//example.com/a.png">`:  "missing offline",
		`<img alt="x">`:                          "leads nowhere",
		`<p>So. <!-- expect: g.n = 1 --></p>`:    "is false",
		`<table><td>$\val{g.n} = 1$</table>`:     "is false",
		"<div>\n<!-- secret\n\nmore -->\n</div>": "not a whole comment",
		"> [!LEMMA] A {#k}\n\n> [!LEMMA] B {#k}": "already has a #lemma:k",
	} {
		if built, report := try(t, map[string]string{"index.md": text}); built != nil || !regexp.MustCompile(`index\.md:\d+:\d+: .*`+want).MatchString(report) {
			t.Errorf("%q: want %q, got\n%s", text, want, report)
		}
	}
}

func TestALiveConditionHoldsOnlyWords(t *testing.T) {
	for text, want := range map[string]string{
		"[\n\nA ]":                                       "must end where it starts",
		"[A<!-- else if: live -->]":                      "cannot be chained",
		"<table>\n[<tr><td>a]\n</table>":                 "cannot hide this <tr>",
		"<table>\n\n[\n\n<tr><td>a\n\n]\n\n</table>":     "cannot hide this <tr>",
		"## A [b]":                                       "a title is the same",
		"[\n\n## A\n\n]":                                 "numbered or listed",
		"A [b<note>].\n\n<note>: C.":                     "numbered or listed",
		"[\n\n```figure\nkind: board\ngame: g\n```\n\n]": "numbered or listed",
		"[\n\n$$a \\label{b}$$\n\n]":                     "numbered or listed",
	} {
		text = strings.NewReplacer("[", "<!-- if: live -->", "]", "<!-- endif -->", "<note>", "[^n]").Replace(text)
		if built, report := try(t, map[string]string{"index.md": text}); built != nil || !strings.Contains(report, want) {
			t.Errorf("%q: want %q, got\n%s", text, want, report)
		}
	}
}

func TestAChosenIDOutlastsTheTitle(t *testing.T) {
	for _, title := range []string{"It stops", "Every $n$ *ends*"} {
		text := strings.ReplaceAll("## Win\n## T {#win}\n> [!THEOREM] T {#ends}\n\n> [!THEOREM] T {#again}\n\n> [!EXAMPLE] T {#two}\n\n"+
			"[Theorem](#theorem:again), [a](#theorem:ends), [b](#win), [c](#example:two)", " T ", " "+title+" ")
		has(t, map[string]string{"index.md": text}, source.HomePath, `<h2 id="win-1">Win`, `<h2 id="win">`, `>Theorem 2</a>`, `(?:stops|</em>)<a class="self" href="#theorem:ends"`)
	}
	has(t, map[string]string{"index.md": "## Winning {#win}\n> [!LEMMA] It stops {#k}\n\n[Older](#winning) [links](#lemma:it-stops) [work](#winning-win)"}, source.HomePath, "Older")
}

func TestAFractionalWeightComesBetween(t *testing.T) {
	chapter := func(weight string) string { return "---\nweight: " + weight + "\n---\nText" }
	has(t, map[string]string{"a.md": chapter("3"), "b.md": chapter("2.5"), "c.md": chapter("2"), "d.md": chapter("-.5")},
		source.HomePath, `(?s)href="d.html".*href="c.html".*href="b.html".*href="a.html"`)
}

func TestOnlyItsOwnPictureStandsForASite(t *testing.T) {
	for _, c := range []struct {
		content map[string]string
		want    string
	}{
		{map[string]string{}, "preview.png"},
		{map[string]string{"site.yaml": "title: Mine"}, "icon.png"},
		{map[string]string{"site.yaml": "title: Mine", "../static/preview.png": "mine"}, "preview.png"},
	} {
		files := map[string]string{"content/index.md": "# Explosive Nim"}
		for name, text := range c.content {
			files[strings.TrimPrefix("content/"+name, "content/../")] = text
		}
		home := mustBuild(t, &Builder{BaseURL: "https://example.com/"}, folder(files)).Files[source.HomePath]
		if !regexp.MustCompile(`og:image" content="[^"]*/` + c.want).Match(home) {
			t.Errorf("%v is not shared with %s", c.content, c.want)
		}
	}
}

func TestReferencesToIDsFollowThemIntoTheOneFile(t *testing.T) {
	has(t, map[string]string{"index.md": `<table><tr><th id="a">A<th id="b">B<tr><td headers="a b" aria-describedby="a">C</table>`},
		source.OfflinePath, `headers="index.html:a index.html:b" aria-describedby="index.html:a"`)
}

func TestASlipInAFiguresPartsIsLocated(t *testing.T) {
	for kind, keys := range figure.Keys() {
		if !slices.Contains(keys, "show") {
			continue
		}
		for _, parts := range []string{"[]", "bord"} {
			_, report := tryPage(t, fenced("kind: "+kind, "game: lost", "show: "+parts))
			if (report != "" || parts == "bord") && !strings.HasPrefix(report, "content/index.md:4:") {
				t.Errorf("%s, with %s: %s", kind, parts, report)
			}
		}
	}
}
