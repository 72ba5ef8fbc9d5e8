package site

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// try builds some files of content, beside a home page and a game of 12 stones in 3 piles, with no settings.
func try(t testing.TB, content map[string]string) (built *Site, report string) {
	files := map[string]string{"content/index.md": "# Home", "content/games/g.yaml": "piles: 3, 4, 5"}
	for name, text := range content {
		files[strings.TrimPrefix("content/"+name, "content/../")] = text
	}
	built, err := new(Builder).Build(t.Context(), folder(files))
	return built, fault.Report(err, "")
}

const conflict = "<<<<<<< HEAD\nMine.\n=======\nTheirs.\n>>>>>>> other\n"

func TestWhatIsFalseOrUncheckedStopsTheBuild(t *testing.T) {
	for text, want := range map[string]string{
		`$\val{g.n} + 1 = 99$`:                            "this = is false",
		`$2\val{g.n} = 24$`:                               "would print as one number",
		"Take 2`=g.n` stones.":                            "would print as one number",
		`So \(\val{gone.n}\).`:                            "there is no game",
		"It has `=gone.n + 1`.":                           "there is no game",
		"It has `=g.n +* 1`.":                             "expected a number",
		"So. <!-- expect: g.perfect_winer = Beta -->":     "cannot be read",
		"So. <!-- expect: gone.winner = Beta -->":         "cannot be read",
		"So. <!-- expect: g.n.binary != banana -->":       "not in binary digits",
		"So. <!-- expect: g.piles.xor != 2 -->":           "is false",
		"So. <!-- expcet: g.n = 12 -->":                   "looks like a claim",
		"So. <!-- check: 12 = g.n -->":                    "looks like a claim",
		"So. <!-- TODO: tidy\nexpect: g.n = 12 -->":       "looks like a claim",
		"So. <!-- 2 * g.n = 24 -->":                       "looks like a claim",
		"So. <!-- Tidy this. expect: g.n = 12 -->":        "looks like a claim",
		"Take 2[`=g.n`](index.md).":                       "would print as one number",
		`Take 2$\val{g.n}$.`:                              "would print as one number",
		"---\npublished: flase\n---":                      "false",
		"So. <!-- g.n = 12 -->":                           "looks like a claim",
		"<!-- Never closed. So. <!-- expect: g.n = 1 -->": "cannot hold another",
		conflict:                                                   "merge conflict",
		">>>>>>> other":                                            "merge conflict",
		"```figure\n" + conflict + "```":                           "merge conflict",
		"---\n" + conflict + "title: T\n---":                       "merge conflict",
		"---\ntitle: $\\val{g.n} = 13$\n---":                       "this = is false",
		"> [!LEMMA] Key\n> So.\n\nBy [Lemma 2](#lemma:key).":       "this leads to Lemma 1",
		"```figure\nkind: board\ngame: g\nexpect: {n: 2 * 7}\n```": "n is 12",
	} {
		built, report := try(t, map[string]string{"index.md": text})
		if built != nil || !regexp.MustCompile(`content/index\.md:\d+:\d+: .*`+want).MatchString(report) {
			t.Errorf("%q: want %q, got\n%s", text, want, report)
		}
	}
	for _, name := range []string{"games/g.yaml", "site.yaml", "robots.txt", "../templates/outline.html", "../static/css/page.css"} {
		if built, report := try(t, map[string]string{name: conflict}); built != nil || !strings.Contains(report, ":1:1: Git left") {
			t.Errorf("a conflict in %s: %s", name, report)
		}
	}
}

func TestWhatIsTrueBuildsInSilence(t *testing.T) {
	for _, text := range []string{
		`$$\begin{cases} 1 & \val{g.n} > 3 \\ 0 & \val{g.n} \le 3 \end{cases}$$`,
		`$\val{g.piles.xor} \oplus 1 = 3$ and $\val{g.n.powers}^2 = 144$`,
		"So. <!-- expect: g.piles.binary = 11, 100, 101; g.n.binary = 01100 --> <!-- note: g.n = 13 once -->",
		"So. <!-- TODO: g.n = 13 --> <!-- fixme g.n > 99 --> <!-- was: g.n = 6 --> <!-- I chose these so that g.n > 9 -->",
		"Type `=A1.B2*2` or `=A1.B2`.",
		"```\n" + conflict + "draft: true\n```\n\nWrite `<!--`, or \\<!-- or\n`draft: true`",
		"[Next -->](index.md)\n\n| a | b |\n|---|---|\n| draft | true |\n| --> | x |\n\n- hidden: true\n\nSo A <-- B --> C, and 3 -->\n4.",
		"---\ndescription: >\n  draft on Nim\n---",
		"```yaml\nkind: exercise\n```\n\n````\n```figure\nkind: exercise\n```\n````\n\n<span aria-hidden='true'>*</span>",
		"Status: draft\n\nSo a --> b, and 5 %% 2 is 1.",
		"---\npublished: true\nhidden: no\n# draft: true\n---\nOut.",
		"```figure\nkind: board\ngame: g\nexpect: {n: 3 * 4, n.binary: 01100, piles: [3, 4, 5]}\n```",
	} {
		if built, report := try(t, map[string]string{"index.md": text}); built == nil || report != "" {
			t.Errorf("%q: %s", text, report)
		}
	}
}

func TestNothingPrivateIsPublished(t *testing.T) {
	content := map[string]string{
		"exam/index.md": "---\ndraft: true\n---\n[key](key.txt) ![](key.svg)", "exam/key.txt": "SECRET", "exam/key.svg": "SECRET",
		"games/h.yaml": "# SECRET\npiles: [1, # SECRET\n  2]\nmoves:\n  # SECRET\n  - {pile: 1, take: 1} # SECRET\nabout: Short. <!-- SECRET -->",
		"site.yaml":    "publish: [sheets]", "sheets/one.pdf": "", "sheets/_key.pdf": "SECRET",
		"games/_next.yaml": "title: SECRET\npiles: 1", "../static/notes.txt": "SECRET",
	}
	for i, front := range []string{"published: false", "private: true", "Hidden: yes"} {
		content[fmt.Sprint("idea", i, ".md")] = "---\n" + front + "\n---\n# SECRET"
	}
	for name := range strings.SplitSeq("notes.txt|keys.env|index.md.old|marks.html|_drafts/idea.md|notes/_idea.md|index (conflicted copy 2026-12-01).md|"+
		"index (Ann's conflicted copy).md|index.sync-conflict-20261201-101500-ABCDEFG.md|index_BACKUP_123.md|index_REMOTE_9.md|index (another copy).md|index (Conflict).md|index.old.md|index-Anns-MacBook-Pro.md|index (1).md|"+
		"index - Copy.md|index copy.md|Copy of index.md|index-DESKTOP-4F2K.md", "|") {
		content[name] = "# SECRET"
	}
	built, report := try(t, content)
	if built == nil || strings.Count(report, "\n") != 1 || !regexp.MustCompile(`notice: .*exam/key.txt.*index \(1\).md.*static/notes.txt`).MatchString(report) {
		t.Fatalf("want one notice, got\n%s", report)
	}
	for name, data := range built.Files {
		if bytes.Contains(data, []byte("SECRET")) || bytes.Contains(data, []byte("U0VDUkVU")) || name == savedPath && bytes.Contains(data, []byte("key")) {
			t.Errorf("%s holds something private", name)
		}
	}
}

func TestWhatJustMissesBeingPrivateStopsTheBuild(t *testing.T) {
	for _, text := range []string{
		"<!-- later -->\n---\ndraft: true\n---", "draft: true\n---", "--\ndraft: true\n--", "# Title\n\n---\npublished: false\n---", "<!-- draft: true -->",
		"---\ndarft: true\n---", "---\nprivat: true\n---", "---\nhidden: ture\n---", "---\npublish: false\n---", "---\nstatus: draft\n---",
		"---\nunlisted: true\n---", "---\nparams:\n  draft: true\n---", "---\ntitle: T <!-- SECRET -->\n---",
		"Words <!-- SECRET\n\nand more -->", "<!— SECRET —>", "<!- SECRET ->", "<-- SECRET -->", "<!-- a --> b, SECRET -->",
		"So !-- SECRET --> it ends.", "So <!!-- SECRET --> it ends.", "So <-!- SECRET --> it ends.",
		"---draft: true\n---\nSECRET", "--\n-published: false\n---\nSECRET",
		"%% SECRET %%", "%%SECRET\n\nmore%%", "<!-- 3 --> 2 SECRET --> Then.", "Text\n[//]: # (SECRET)", "draft: true # not yet", "# T\n\nstatus: draft", "{% comment %} SECRET {% endcomment %}", "```math\nx <!-- SECRET -->\n```",
		"Text\n[comment]: # (SECRET)", "Text\n[note]: <> (SECRET)", "<div hidden>SECRET</div>", "So <span style='display: none'>SECRET</span>",
		"<section hidden>SECRET</section>", "<template>SECRET</template>", "```figures\nkind: exercise\nanswer: SECRET\n```", "```\nanswer: SECRET\nkind: exercise\n```",
	} {
		if built, report := try(t, map[string]string{"idea.md": text}); built != nil || !strings.HasPrefix(report, "content/idea.md:") {
			t.Errorf("%q: %s", text, report)
		}
	}
}

func TestAPageThatOnlySeemsPrivateIsPublished(t *testing.T) {
	built, report := try(t, map[string]string{
		"dated.md": "---\npublished: March\npublisher: Nim Press\n---", "nim_BASE_2.md": "", "games [conflict theory].md": "", "part (2).md": "",
	})
	for _, page := range []string{"dated.html", "nim_BASE_2.html", "games [conflict theory].html", "part (2).html"} {
		if built == nil || built.Files[page] == nil {
			t.Errorf("%s is missing: %s", page, report)
		}
	}
}

func TestWhatIsWantedIsPublished(t *testing.T) {
	content := map[string]string{
		"index.md":  "[Notes](linked.pdf) and [a demo](demo/).",
		"site.yaml": "strict: true\npublish: ['sheets/*.pdf', _headers, static/data.json]", "sheets/one.pdf": "", "_headers": "", "../static/data.json": "",
		"linked.pdf": "", "robots.txt": "", "CNAME": "", "favicon.ico": "", "sitemap.xml": "mine",
		"demo/index.html": `<link href="a.css"><img srcset="b.png 1x, c.png 2x"><p style="background: url(d.png)">`,
		"demo/a.css":      `@import "e.css";`, "demo/e.css": `p { background: URL(../f.png), image-set("g (1).png" 1x) }`, "demo/g (1).png": "",
		"demo/b.png": "", "demo/c.png": "", "demo/d.png": "", "f.png": "", "named.json": "", "../static/mine.css": "",
		"../templates/head.html": `{{.Style "mine.css"}}<script>fetch({{.Link "named.json"}})</script>`,
	}
	wanted := maps.Clone(content)
	content["sheets/forgotten.txt"] = ""
	built, report := try(t, content)
	if built == nil || !strings.HasPrefix(report, "content: notice: not published: content/sheets/forgotten.txt;") {
		t.Fatal(report)
	}
	for name := range wanted {
		if _, published := built.Files[strings.TrimPrefix(name, "../")]; !published && !regexp.MustCompile(`\.md|yaml|templates`).MatchString(name) {
			t.Errorf("%s is not published", name)
		}
	}
	if string(built.Files[source.SitemapPath]) != "mine" {
		t.Error("the author's sitemap is not the one published")
	}
	_, report = try(t, map[string]string{"index.md": "![](_private/a.png)", "_private/a.png": "", "site.yaml": "publish: [gone]"})
	if !strings.Contains(report, "starts with _") || !strings.Contains(report, "matches no file") {
		t.Error(report)
	}
}

func TestWarningsHideNeitherAFaultNorThePage(t *testing.T) {
	doubts := `$\def\a{1}$` + strings.Repeat("Take $ n_1 $ or $\\a$ stones.\n\n", 120)
	for _, settings := range []string{"", "strict: true"} {
		_, report := try(t, map[string]string{"index.md": doubts + "[Gone](gone.md)", "site.yaml": settings})
		if first, _, _ := strings.Cut(report, "\n"); !strings.Contains(first, "gone.md") {
			t.Errorf("with %q, the report starts %s", settings, first)
		}
	}
	if built, _ := try(t, map[string]string{"index.md": doubts + "The end."}); built == nil || !bytes.Contains(built.Files[source.HomePath], []byte("The end.")) {
		t.Error("the page is cut short")
	}
}

func TestAdviceAboutSizeStopsNothing(t *testing.T) {
	built, report := try(t, map[string]string{"index.md": "![](a.jpg)", "a.jpg": strings.Repeat("x", offlineGoal), "site.yaml": "strict: true"})
	if built == nil || !strings.Contains(report, "notice: offline.html comes to") {
		t.Error(report)
	}
}

func BenchmarkClaimsInOneParagraph(b *testing.B) {
	for _, claims := range []int{200, 2000} {
		for _, stones := range []int{12, 13} {
			text := strings.Repeat(fmt.Sprintf("So it is. <!-- expect: g.n = %d -->\n", stones), claims)
			b.Run(fmt.Sprint(claims, "/", stones == 12), func(b *testing.B) {
				for b.Loop() {
					try(b, map[string]string{"index.md": text})
				}
			})
		}
	}
}

func TestNothingIsLeftOutInSilence(t *testing.T) {
	built, report := try(t, map[string]string{"_redirects": "", "_old/a.html": "", "_old/b.html": ""})
	if built == nil || !strings.Contains(report, "not published: content/_old (it starts with _, so rename it), content/_redirects (it starts with _, so rename it);") {
		t.Error(report)
	}
	demo := map[string]string{"index.md": "[Demo](demo/)", "demo/index.html": "\n<link href='_static/look.css'>", "demo/_static/look.css": ""}
	if built, report := try(t, demo); built != nil || !strings.Contains(report, "demo/index.html:2:13: demo/_static/look.css is not published") {
		t.Error(report)
	}
	demo["site.yaml"] = "publish: [demo/_static]"
	if built, report := try(t, demo); built == nil || report != "" {
		t.Error(report)
	}
}

func TestAnExceptionUnderPublishKeepsItsFileAtHome(t *testing.T) {
	for _, list := range []string{`[demo, "!demo/secret.txt"]`, `["!demo/secret.*", demo]`} {
		built, report := try(t, map[string]string{"site.yaml": "publish: " + list, "demo/open.txt": "Open", "demo/secret.txt": "SECRET"})
		if built == nil || built.Files["demo/open.txt"] == nil || built.Files["demo/secret.txt"] != nil {
			t.Errorf("%s: %s", list, report)
		}
	}
}

func TestANumberedCopyOfAPageIsNotPublished(t *testing.T) {
	if built, report := try(t, map[string]string{"index 2.md": "# Home\n\nSECRET"}); built != nil || !strings.Contains(report, "named like a copy") {
		t.Error(report)
	}
	if built, report := try(t, map[string]string{"part.md": "# One", "part 2.md": "# Two"}); built == nil {
		t.Error(report)
	}
}

func TestAnExceptionMustExceptSomething(t *testing.T) {
	build := func(folder, list string) (*Site, string) {
		return try(t, map[string]string{"site.yaml": "publish: " + list,
			folder + "/secret.txt": "SECRET", folder + "/open.js": ""})
	}
	for _, slip := range []string{"secret.txt", "*.txt", "content/demo/secret.txt", " demo/secret.txt", "demo/secert.txt"} {
		built, report := build("demo", "[demo, '!"+slip+"']")
		if built != nil || !strings.HasPrefix(report, "content/site.yaml:1:17: ") ||
			!strings.Contains(report, "'!demo/secret.txt'") {
			t.Errorf("%s: %s", slip, report)
		}
	}
	if _, report := build("../static/demo", "[static/demo, '!demo/secret.txt']"); !strings.Contains(report, "'!static/demo/secret.txt'") {
		t.Error(report)
	}
	if built, report := build("demo", "[demo, '!demo/secret.txt', '!demo/.env']"); built == nil || built.Files["demo/secret.txt"] != nil {
		t.Error(report)
	}
}

func TestPatternsUnderPublishMatchInAnyLetterCase(t *testing.T) {
	built, report := try(t, map[string]string{"site.yaml": "publish: [Sheets, '!sheets/*answers*']",
		"sheets/one.pdf": "Open", "sheets/One-Answers.pdf": "SECRET"})
	if built == nil || built.Files["sheets/one.pdf"] == nil || built.Files["sheets/One-Answers.pdf"] != nil {
		t.Error(report)
	}
}

func TestAValueInPlainWordsIsFilledInOrRefused(t *testing.T) {
	built, report := try(t, map[string]string{
		"two.md":       "---\ntitle: All `=g.n`\ndescription: 'There are `=g.n stones` in $\\val{g.p}$ piles, and `=A1.B2`'\n---",
		"games/h.yaml": "title: From `=this.piles`\npiles: 1, 5",
	})
	if built == nil || report != "" {
		t.Fatal(report)
	}
	for name, want := range map[string]string{
		"two.html": "There are 12 stones in 3 piles, and `=A1.B2`", "index.html": ">All 12<", "games/index.html": ">From 1, 5<",
	} {
		if page := strings.ReplaceAll(string(built.Files[name]), "\u00a0", " "); !strings.Contains(page, want) {
			t.Errorf("%s lacks %q", name, want)
		}
	}
	for name, text := range map[string]string{
		"site.yaml": "description: All `=g.n`", "two.md": "---\ndescription: All `=g.nn`\n---", "games/h.yaml": "title: All `=gone.n`\npiles: 1",
	} {
		if built, report := try(t, map[string]string{name: text}); built != nil || !strings.HasPrefix(report, "content/"+name+":") {
			t.Errorf("%s: %s", name, report)
		}
	}
}
