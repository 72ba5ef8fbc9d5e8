package site

import (
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

func signed(footer string) map[string]string {
	return map[string]string{
		"content/site.yaml":       "author: A & B\nfooter: " + footer,
		"content/index.md":        "# Home\n\n## Terms",
		"content/badge.svg":       `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>`,
		"content/games/g.yaml":    "piles: 1, 2",
		"content/games/next.yaml": "piles: 3, 4\ndraft: true",
	}
}

func TestTheFooterWorksFromEveryPage(t *testing.T) {
	site := folder(signed("'*Free* on [terms](index.md#terms), with `=g.n stones`. ![Badge](badge.svg) [Top](#top)'"))
	for address, links := range map[string]map[string]string{
		"": {
			"index.html":   `<a href="index.html#terms">`,
			"games/g.html": `<a href="../index.html#terms">`,
			"offline.html": `<a href="#index.html:terms">`,
			"404.html":     "<a>",
		},
		"https://example.com/nim": {"404.html": `<a href="https://example.com/nim/index.html#terms">`},
	} {
		built := mustBuild(t, &Builder{BaseURL: address}, site)
		for name, link := range links {
			want := `<p class="author">A &amp; B</p><p><em>Free</em> on ` + link + "terms</a>, with 3 stones."
			if page := string(built.Files[name]); !strings.Contains(page, want) {
				t.Errorf("%s lacks %s", name, want)
			}
		}
		if built.Files["badge.svg"] == nil || !strings.Contains(string(built.Files["index.html"]), `<meta name="author" content="A &amp; B">`) {
			t.Error("the badge is not published, or the author is not in the metadata")
		}
	}
}

func TestAFooterIsCheckedAsAPageIs(t *testing.T) {
	for footer, want := range map[string]string{
		"See [terms](term.md).":                           "site.yaml:2:13: there is no page or file “term.md”",
		"Next come `=next.piles`.":                        "this uses next, which is a draft",
		"See [terms](index.md#turms).":                    "site.yaml:2:13: there is no anchor “turms”",
		"'Three piles. <!-- expect: g.p = 3 -->'":         "g.p = 3 is false",
		"|\n  ```figure\n  kind: board\n  game: g\n  ```": "site.yaml:3:3: a footer cannot hold a figure",
	} {
		_, err := new(Builder).Build(t.Context(), folder(signed(footer)))
		if report := fault.Report(err, ""); !fault.Fatal(err) || strings.Count(report, want) != 1 || strings.Contains(report, "template") {
			t.Errorf("%s gave\n%s", footer, report)
		}
	}
}
