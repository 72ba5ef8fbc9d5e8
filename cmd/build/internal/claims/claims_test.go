package claims

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// content is some files by their paths in content/.
type content = map[string]string

// check tests some content, and draws nothing. Unless it says otherwise, the game g is 3, 4, 5 and h is 1, 2, 3.
// The error holds what no other game would mend.
func check(t *testing.T, files content) (Site, error) {
	t.Helper()
	folder := fstest.MapFS{"content/games/g.yaml": {Data: []byte("piles: 3, 4, 5")}, "content/games/h.yaml": {Data: []byte("piles: 1, 2, 3")}}
	for name, text := range files {
		folder["content/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	sources, err := source.Load(folder, source.Options{})
	if fault.Fatal(err) {
		t.Fatal(fault.Report(err, ""))
	}
	var games []*sample.File
	for _, page := range sources.Games {
		games = append(games, page.Game)
	}
	site := Site{Assumptions: sources.Settings.Expect, Games: sample.NewGames(t.Context(), games), Builds: func(sample.Games) bool { return true }}
	var errs []error
	for _, page := range append(sources.Chapters, sources.Games...) {
		checked, err := Check(page, site.Assumptions, site.Games)
		site.Pages, errs = append(site.Pages, checked), append(errs, err)
	}
	return site, errors.Join(errs...)
}

// stop returns the report on some content that has no fault but what other games might mend.
func stop(t *testing.T, files content) string {
	t.Helper()
	site, err := check(t, files)
	if err != nil {
		t.Fatal(fault.Report(err, ""))
	}
	return fault.Report(Stop(site), "")
}

func expect(claim string) string { return "Words. <!-- expect: " + claim + " -->\n\n" }

func when(condition, words string) string {
	return "<!-- if: " + condition + " -->\n\n" + words + "\n\n<!-- endif -->\n\n"
}

func fenced(keys ...string) string { return "```figure\n" + strings.Join(keys, "\n") + "\n```\n\n" }

func TestOnlyWhatIsTakenIsTestedAndCounted(t *testing.T) {
	site, err := check(t, content{"index.md": expect("g.n = 12; g.p = 3") + when("g.n = 0", expect("g.p = 9")) +
		when("g.n > 0", expect("h.n = 6")+`$\val{g.n} = 2 \cdot 6$`)})
	home := site.Pages[0]
	if err != nil || !home.Holds() || len(home.Untaken) != 1 || home.Counts != (Counts{Claims: 3, Equations: 1}) {
		t.Errorf("holds is %v, with %+v and without %v: %v", home.Holds(), home.Counts, home.Untaken, err)
	}
}

func TestOnlyWhatRestsOnAGameWaitsForTheStop(t *testing.T) {
	for text, waits := range map[string]bool{
		expect("g.n = 13"): true, "`=h.winning_take`": true, when("h.winning_take > 0", "A."): true,
		expect("1 = 2"): false, expect("g.winner > Alpha"): false, when("g.n = 0", "`=gone.n`"): false,
		when("g.n = 0", fenced("kind: board", "game: gone")): false,
	} {
		site, err := check(t, content{"index.md": text})
		if stopErr := Stop(site); (stopErr != nil) != waits || (err == nil) != waits || site.Pages[0].Holds() == waits {
			t.Errorf("%q: the check gives %v, and the stop %v", text, err, stopErr)
		}
	}
}

func TestAConditionWithNoAnswerTakesNoBranch(t *testing.T) {
	report := stop(t, content{"index.md": when("h.winning_take > 0", expect("g.n = 99"))})
	if !strings.Contains(report, "no winning move") || strings.Contains(report, "g.n = 99") {
		t.Error(report)
	}
}

func TestAClaimIsFoundWhereverItStands(t *testing.T) {
	for _, files := range []content{
		{"index.md": fenced("kind: board", "game: g", "expect: {n: 13}")},
		{"index.md": fenced("kind: exercise", "question: Q", "answer: 'A <!-- expect: g.n = 13 -->'")},
		{"index.md": "A.", "games/g.yaml": "piles: 3, 4, 5\nexpect: {n: 13}"},
		{"index.md": "A.", "games/g.yaml": "piles: 3, 4, 5\nabout: 'A <!-- expect: this.n = 13 -->'"},
	} {
		if report := stop(t, files); !strings.Contains(report, ".n = 13 is false") {
			t.Errorf("%q: %s", files, report)
		}
	}
}

func TestThisIsTheInnermostFigure(t *testing.T) {
	inner := "  ~~~figure\n  kind: board\n  game: h\n  expect: {n: 6}\n  ~~~"
	site, err := check(t, content{"index.md": fenced("kind: exercise", "game: g", "expect: {n: 12}", "question: Q", "answer: |", inner)})
	if home := site.Pages[0]; err != nil || !home.Holds() || home.Counts.Claims != 2 {
		t.Errorf("%d claims hold: %v", home.Counts.Claims, err)
	}
}

func TestAChoiceWithNoAnswerIsNotCountedAsRight(t *testing.T) {
	site, _ := check(t, content{"index.md": fenced("kind: quiz", "choices:",
		"- {text: T, reply: R, right_if: h.winning_take > 0}", "- {text: U, reply: S, right_if: h.n > 0}")})
	if failures := site.Pages[0].failures; len(failures) != 1 || !strings.Contains(failures[0].fault.Error(), "no winning move") {
		t.Error(fault.Report(Stop(site), ""))
	}
}

func TestOnlyAClaimOnTheSameValueOfTheSameGameLiftsAnAssumption(t *testing.T) {
	const use, first, second = "It has `=g.n`.\n\n", "# Home\n\n## One\n\n", "## Two\n\n"
	for text, lifted := range map[string]bool{
		first + use:                                   false,
		first + use + expect("g.factor = 3"):          true,
		expect("g.factor = 3") + first + use:          true,
		first + use + when("g.factor = 3", "A."):      true,
		first + use + when("g.factor = 4", "A."):      false,
		first + use + "`=g.factor`":                   false,
		first + use + expect("g.p = 3"):               false,
		first + use + expect("h.factor = 2"):          false,
		first + use + second + expect("g.factor = 3"): false,
		first + expect("g.factor = 3") + second + use: false,
	} {
		site, err := check(t, content{"index.md": text, "site.yaml": "expect: this.factor = 2", "games/g.yaml": "piles: 3, 4, 5\nfactor: 3"})
		if failures := site.Pages[0].failures; err != nil || len(failures) != map[bool]int{true: 0, false: 1}[lifted] {
			t.Errorf("%q: %d failures; %v", text, len(failures), err)
		}
	}
}

func TestAFailureOfTwoGamesIsLaidOnTheOneThatFailsMost(t *testing.T) {
	report := stop(t, content{"index.md": expect("g.n = h.n") + expect("h.n = 12") + expect("h.largest = 5")})
	if !strings.HasPrefix(report, "content/games/h.yaml:") || strings.Count(report, "does not fit") != 1 {
		t.Error(report)
	}
}

func TestAStopListsEachFalseClaimButAMissingValueOnce(t *testing.T) {
	report := stop(t, content{"index.md": strings.Repeat(expect("h.n = 7")+"`=h.winning_take`\n\n", 2)})
	if strings.Count(report, "is false") != 2 || strings.Count(report, "no winning move") != 1 {
		t.Error(report)
	}
}

func TestAStopListsEightCausesAndCountsTheRest(t *testing.T) {
	for claims, rest := range map[int]int{8: 0, 9: 1} {
		report := stop(t, content{"index.md": strings.Repeat(expect("g.n = 13"), claims)})
		if strings.Count(report, "is false") != 8 || strings.Contains(report, fmt.Sprintf("… and %d more.", rest)) != (rest > 0) {
			t.Errorf("%d claims: %s", claims, report)
		}
	}
}

func TestArithmeticWithNoGameInItBlamesNoGame(t *testing.T) {
	for _, sum := range []string{"1/0", "7/2", "2 ^ -1"} {
		if site, err := check(t, content{"index.md": expect("g.n = " + sum)}); err == nil || !site.Pages[0].Holds() {
			t.Errorf("%s waits for a stop: %v", sum, err)
		}
	}
	if report := stop(t, content{"index.md": expect("g.n / 5 = 2")}); !strings.Contains(report, "does not fit") {
		t.Error(report)
	}
}

func TestJustOneChoiceMayBeRight(t *testing.T) {
	for conditions, want := range map[[2]string]string{{"h.n = 6", "h.p = 3"}: "A and B would be", {"h.n = 0", "h.p = 0"}: "none would be"} {
		report := stop(t, content{"index.md": fenced("kind: bet", "choices:",
			"- {text: T, reply: R, right_if: "+conditions[0]+"}", "- {text: U, reply: S, right_if: "+conditions[1]+"}")})
		if !strings.Contains(report, want) {
			t.Errorf("%q gave %q", conditions, report)
		}
	}
}
