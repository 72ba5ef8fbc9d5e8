package site

import (
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/changes"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// says returns the passages of a page, with a bar between them.
func says(page []byte) string {
	return strings.ReplaceAll(strings.TrimPrefix(strings.Join(changes.Lines(nil, page), "\n"), "+ "), "\n+ ", " | ")
}

func fenced(keys ...string) string { return "```figure\n" + strings.Join(keys, "\n") + "\n```\n" }

// The game g is 3, 4, 5, which Alpha can win, and lost is 1, 2, 3.
func tryPage(t *testing.T, text string) (*Site, string) {
	return try(t, map[string]string{"index.md": text, "games/lost.yaml": "piles: 1, 2, 3"})
}

func TestTheWordsFollowTheGames(t *testing.T) {
	const yes, no, orElse, end = "<!-- if: g.n = 12 -->", "<!-- if: g.n = 0 -->", "<!-- else -->", "<!-- endif -->"
	for text, want := range map[string]string{
		"So " + yes + "many" + orElse + "few" + end + " remain.":                                                     "So many remain.",
		"So" + no + ", sadly," + end + " it ends.":                                                                   "So it ends.",
		"One.\n" + no + "Two." + end + "\nThree.":                                                                    "One. Three.",
		"*" + yes + "A " + no + "b" + orElse + "c" + end + orElse + "d" + end + "*":                                  "A c",
		no + "\nA.\n<!-- else if: g.p = 3 -->\nB.\n" + orElse + "\nC.\n" + end + "\nZ.":                              "B. | Z.",
		"| a | b |\n|---|---|\n" + no + "\n| 1 | 2 |\n" + orElse + "\n| 3 | 4 |\n" + end + "\n| 5 | 6 |":             "a b | 3 4 | 5 6",
		"> One.\n> " + yes + "\n> Two.\n> " + end + "\n\nThree.":                                                     "One. | Two. | Three.",
		"<!-- if: lost.nim_sum != 0; lost.winning_take > 0 -->`=lost.winning_take`" + end + "Z.":                     "Z.",
		no + "\n> [!LEMMA] Key\n> No.\n" + orElse + "\n> [!LEMMA] Key\n> Yes.\n" + end + "\nBy [Lemma](#lemma:key).": "Lemma 1. Key | Yes. | By Lemma 1.",
		"`" + no + "` stays.": no + " stays.",

		fenced("kind: board", "game: lost") + "Figure: `=this.n`.\n<!-- expect: this.p = 3 -->":                                      "Figure 1. 6.",
		fenced("kind: board", "piles: 1") + "<!-- if: this.n > 1 -->\nFigure: A.\n" + orElse + "\nFigure: `=this.n stones`.\n" + end: "Figure 1. 1 stone.",
		"`=start.n`\n\n" + fenced("kind: board", "game: lost", "id: start"):                                                          "6 | Figure 1.",
		"`=g.n`\n\n" + fenced("kind: board", "game: g", "id: g"):                                                                     "12 | Figure 1.",
		fenced("kind: board", "piles: 7, 8", "id: a") + fenced("kind: board", "game: a") + "Figure: `=this.n`":                       "Figure 1. | Figure 2. 15",
		fenced("kind: table", "piles: =g.piles", "factor: 3", "underdog: largest") + "Figure: `=this.measure`, `=this.beta`":         "Figure 1. 324, largest",
		fenced("kind: exercise", "game: g", "question: Half of `=this.n`?", "answer: '"+yes+"`=this.n / 2`"+end+"'"):                 "Exercise 1. | Half of 12? | 6",
		fenced("kind: quiz", "choices:", "- {text: T, reply: R, right_if: g.n = 0}", "- {text: U, reply: S, right_if: g.n > 0}"):     "A T | Not this one. | R | B U | Right. | S | Figure 1.",

		"`=g.perfect_loser`, `=g.loser`, `=g.slip`, `=g.largest.both`; $\\val{g.largest.sum}$, $\\val{g.nim_sum.sum}$, `=lost.nim_sum.both`.": "Beta, Beta, 0, 101, which is 5; 4 + 1 = 5, 2, 0.",
		fenced("kind: board", "piles: 1, 2") + "Figure: `=this.grundy_options`":                                                               "Figure 1. 0, 2 and 4",
	} {
		built, report := tryPage(t, text)
		if built == nil || report != "" {
			t.Errorf("%q: %s", text, report)
		} else if got := strings.TrimPrefix(says(built.Files[source.HomePath]), "Home | "); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestFaultsInConditionsAndNames(t *testing.T) {
	const no, end = "<!-- if: g.n = 0 -->", "<!-- endif -->"
	for text, want := range map[string]string{
		no + "\nNever closed.":                                      "never ended",
		"A<!-- else -->B" + end:                                     "has no if",
		no + "A<!-- else -->B<!-- else -->C" + end:                  "after the else",
		no + "A<!-- elif: g.n > 0 -->B" + end:                       "ordinary comment",
		"<!-- if g.n = 0 -->A":                                      "looks like a claim or a condition",
		no + "`=g.nimsom`" + end:                                    "nim_sum",
		no + "$\\val{gone.n}$" + end:                                "there is no game",
		no + "<!-- if: g.n = 0; g.winner = Bta -->" + end + end:     "did you mean “Beta”",
		no + "\n" + fenced("kind: board", "game: gone") + end:       "there is no game",
		"<!-- if: lost.winning_take > 0 -->A" + end:                 "no winning move",
		"It has `=this.n`.":                                         "the game of a figure",
		fenced("kind: board", "game: g") + "\nIt has `=this.n`.":    "the game of a figure",
		"`=g.n`\n\n" + fenced("kind: board", "game: lost", "id: g"): "may mean",
		"`=g.n / 5`": "12 / 5 leaves a remainder",
		fenced("kind: board", "game: g", "factor: 3"):                                                         "names a game",
		fenced("kind: board", "piles: 1", "moves: [{pile: 2, take: 1}]"):                                      "piles count from 1 to 1",
		fenced("kind: board", "piles: 1") + "Figure: [It](#page=this).":                                       "has no page",
		fenced("kind: board", "game: b", "id: a") + fenced("kind: board", "game: a", "id: b"):                 "in a circle",
		fenced("kind: quiz", "choices:", "- {text: T, reply: R, right_if: g.n = 0}", "- {text: U, reply: S}"): "none would be",
	} {
		if built, report := tryPage(t, text); built != nil || !regexp.MustCompile(`content/index\.md:\d+:\d+: .*`+want).MatchString(report) {
			t.Errorf("%q: want %q, got\n%s", text, want, report)
		}
	}
}

func TestWhatTheSiteExpectsHoldsUnlessASectionSaysOtherwise(t *testing.T) {
	const exception = "`=g.n` <!-- expect: g.factor = 3 -->\n\n"
	for text, builds := range map[string]bool{
		"`=g.n`": false, fenced("kind: board", "game: g"): false, "[A link](games/g.yaml)": true,
		spell("`=g.n` <!-- if: g.factor = 1 -->A{end}"): false, spell("`=g.n` <!-- if: g.factor = 2 -->A{else}B{end}"): true,
		"## One\n\n" + exception: true, "## One\n\n" + exception + "## Two\n\n`=g.n`": false, exception + "## Two\n\n`=g.n`": true,
	} {
		built, report := try(t, map[string]string{"index.md": text, "games/g.yaml": "piles: 1, 2\nfactor: 3", "site.yaml": "expect: this.factor = 2"})
		if (built != nil) != builds || !builds && !strings.Contains(report, "content/site.yaml:1:9: this.factor = 2 is false") {
			t.Errorf("%q: %s", text, report)
		}
	}
}

var offerLine = regexp.MustCompile(`(?m)^    (\w+): .+$`)

func TestEveryOfferBuilds(t *testing.T) {
	for _, c := range []struct {
		file, key string // where the offers go
		content   map[string]string
	}{
		{"games/g.yaml", "piles", map[string]string{"index.md": "So. <!-- expect: g.nim_sum = 0 -->", "more.md": "`=g.n / 4`"}},
		{"games/g.yaml", "piles", map[string]string{"index.md": "So. <!-- expect: g.piles = 1..g.p; g.nim_sum = 0 -->", "games/g.yaml": "piles: 1..202\nalpha: largest"}},
		{"games/g.yaml", "piles", map[string]string{"index.md": "<!-- if: g.n != 12 -->$\\val{g.p} = 4$<!-- endif --><!-- expect: g.n != 12 -->"}},
		{"games/g.yaml", "piles", map[string]string{"index.md": fenced("kind: blocks", "game: g") + fenced("kind: board", "game: g", "after: 9")}},
		{"games/g.yaml", "piles", map[string]string{"games/h.yaml": "piles: =g.piles\nmoves: [{pile: 1, take: 4}]"}},
		{"games/g.yaml", "piles", map[string]string{"index.md": "`=g.winning_take`", "games/g.yaml": "piles: 10^50, 10^50\nalpha: largest"}},
		{"games/g.yaml", "piles", map[string]string{"index.md": spell("<!-- if: g.n > 12 -->[A](gone.md){end}So. <!-- expect: g.n != 12 -->")}},
		{"games/g.yaml", "piles", map[string]string{"index.md": spell("<!-- if: g.n <= 12 -->\n## A\n{end}\nSo. <!-- expect: g.n != 12 -->"), "more.md": "[A](index.md#a)"}},
		{"games/g.yaml", "alpha", map[string]string{"index.md": "So. <!-- expect: g.alpha = random -->", "games/g.yaml": "piles: 3, 4\nalpha: largest"}},
		{"games/g.yaml", "factor", map[string]string{"index.md": "`=g.n`", "games/g.yaml": "piles: 1..40\nfactor: 3\nalpha: largest"}},
		{"index.md", "piles", map[string]string{"index.md": fenced("kind: board", "piles: 2, 2") + "Figure: Take `=this.winning_take`."}},
	} {
		content := map[string]string{"games/g.yaml": "piles: 3, 4, 5"}
		maps.Copy(content, c.content)
		built, report := try(t, content)
		offers := offerLine.FindAllStringSubmatch(report, -1)
		if built != nil || len(offers) == 0 || len(offers) > 3 || offers[0][1] != c.key {
			t.Errorf("%v: want offers of %s, got\n%s", c.content, c.key, report)
		}
		for _, offer := range offers {
			content[c.file] = regexp.MustCompile(`(?m)^`+offer[1]+`:.*`).ReplaceAllString(content[c.file], strings.TrimSpace(offer[0]))
			if _, report := try(t, content); report != "" && !strings.HasSuffix(strings.Split(report, "\n")[0], "not taken now)") {
				t.Errorf("%v, with %s: %s", c.content, offer[0], report)
			}
		}
	}
}

func TestAStopGroupsItsCausesAndQuotesThemAsRead(t *testing.T) {
	_, report := try(t, map[string]string{
		"index.md": "Look. With *`=g.n stones`* it is [lost](games/g.yaml). <!-- expect: g.nim_sum = 0 --> Go on.",
		"more.md":  fenced("kind: board", "game: g") + "Figure: Here $2^{\\val{g.p}}$ is odd.\n<!-- expect: this.n < 0 -->",
	})
	const want = `content/games/g.yaml:1:8: g does not fit what the site says of it; change its piles, or rewrite the words below
    1 | piles: 3, 4, 5
      |        ^
  content/index.md:1:69: g.nim_sum = 0 is false: g.nim_sum is 2
    “With 12 stones it is lost.”
  content/more.md:6:14: this.n < 0 is false: this.n is 12
    “Here 2³ is odd.”
  A short search found no other piles, and no one other setting, that would fit.
`
	if report != want {
		t.Errorf("got\n%s", report)
	}
}

func TestAGamesPageTellsItsStory(t *testing.T) {
	for game, want := range map[string]string{
		"piles: 1, 2, 3\nunderdog: largest":                     "so Beta can force a win. | In this game, Alpha empties the largest pile and Beta plays perfectly. Beta never lets the win go.",
		"piles: 1, 2, 4\nunderdog: largest":                     "so Alpha can force a win. | In this game, Alpha plays perfectly and Beta empties the largest pile.",
		"piles: 1, 2, 3\nbeta: largest":                         "On move 2, Beta throws the win away by emptying pile 2. Alpha wins",
		"piles: 3, 1\nalpha: slowest\nbeta: slowest":            "On move 1, Alpha throws the win away by emptying pile 2. Later Beta hands it back. Alpha wins",
		"piles: 1..4\nfactor: 3\nbeta: largest":                 "a search shows that Beta can force a win. | In this game, Alpha plays perfectly and Beta empties the largest pile. On move 2, Beta throws",
		"piles: 1..9\nfactor: 3\nalpha: largest\nbeta: largest": "we do not know who can force a win. | In this game, each player empties the largest pile. Alpha wins in 9 moves.",
	} {
		built, report := try(t, map[string]string{"games/g.yaml": game, "more.md": fenced("kind: board", "game: g")})
		if built == nil {
			t.Fatal(report)
		}
		if got := says(built.Files["games/g.html"]); !strings.Contains(got, want) || !strings.Contains(got, "See More for what this game shows.") {
			t.Errorf("%q: %s", game, got)
		}
	}
}

func TestAChoicesLetterComesFromTheQuiz(t *testing.T) {
	const wrong, right = "- {text: T, reply: R, right_if: g.n = 0}", "- {text: U, reply: S, right_if: g.n > 0}"
	for letter, choices := range map[string][]string{"A": {right, wrong}, "C": {wrong, wrong, right}} {
		quiz := fenced(append([]string{"kind: quiz", "id: q", "choices:"}, choices...)...)
		has(t, map[string]string{"index.md": quiz, "more.md": "[Choice](index.md#figure:q)."}, "more.html", ">Choice\u00a0"+letter+"</a>[.]")
		if _, report := tryPage(t, quiz+"[Choice B](#figure:q)"); !strings.Contains(report, "the right choice there is "+letter) {
			t.Error(report)
		}
	}
}

func TestARoundedDivisorKeepsItsBrackets(t *testing.T) {
	has(t, map[string]string{"index.md": "1/`=g.n ^ 20`, not 1/`=g.n`"}, source.HomePath, `1/\(<span.*</span>\), not 1/12`)
}

func TestEmptyPilesAndTheirOrderDoNotChangeTheSizes(t *testing.T) {
	for piles, want := range map[string]string{
		"0..6":           "Run of 1, 2, 3, 4, 5, 6 in 1 block, with 3 wins.",
		"3, 1, 2":        "Run of 1, 2, 3 in 1 block, with 0 wins.",
		"99, 97, ..., 1": "Not 1, 3, 5, …, 99, with 25 wins.",
	} {
		page := "<!-- if: g.sizes = 1..g.p -->Run of `=g.sizes` in `=g.blocks blocks`<!-- else -->Not `=g.sizes`<!-- endif -->, with `=g.winning_moves wins`."
		built := mustBuild(t, new(Builder), folder(map[string]string{"content/index.md": page, "content/games/g.yaml": "piles: " + piles}))
		if got := says(built.Files["index.html"]); !strings.Contains(got, want) {
			t.Errorf("%s: %s", piles, got)
		}
	}
}
