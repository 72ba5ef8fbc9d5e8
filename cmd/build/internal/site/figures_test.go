package site

import (
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

func TestASlipInAFiguresKeyIsNotBlamedOnItsGame(t *testing.T) {
	for _, keys := range [][2]string{
		{"grid", "size: x"}, {"grundy", "size: 99"}, {"digits", "value: lngest"}, {"digits", "value: piles"}, {"digits", "value: [n]"},
	} {
		built, report := try(t, map[string]string{"a.md": fenced("kind: "+keys[0], "game: g", keys[1]), "games/g.yaml": "piles: 1, 2"})
		if built != nil || !strings.HasPrefix(report, "content/a.md:4:") || strings.Contains(report, "does not fit") {
			t.Errorf("%s: %s", keys, report)
		}
	}
}

func TestAGameThatLacksAFiguresValueIsBlamed(t *testing.T) {
	_, report := try(t, map[string]string{"a.md": fenced("kind: digits", "game: g", "value: winning_take"), "games/g.yaml": "piles: 2, 2"})
	if !strings.Contains(report, "g does not fit") || !strings.Contains(report, "Everything fits with") {
		t.Error(report)
	}
}

func TestEveryBadKeyOfAFigureIsReportedAtOnce(t *testing.T) {
	_, report := try(t, map[string]string{"a.md": fenced("kind: measure", "piles: 1, 2", "show: stone", "scale: x", "closeup: 1")})
	if strings.Count(report, "content/a.md:") != 3 || strings.Contains(report, "lists no part") {
		t.Error(report)
	}
}

func TestATemplateMayAskWhatABoardShowsBeforeItIsDrawn(t *testing.T) {
	for after, want := range map[string]string{"0": "taken: false", "1": "taken: true"} {
		built := mustBuild(t, new(Builder), folder(map[string]string{
			"content/index.md":             fenced("kind: board", "piles: 3, 4", "after: "+after),
			"templates/figures/board.html": `taken: {{.Shows "taken"}}{{template "figures/strip.html" .}}`,
		}))
		if !strings.Contains(string(built.Files[source.HomePath]), want) {
			t.Errorf("after move %s, the page lacks %q", after, want)
		}
	}
}

func TestABadSizeStartsNoSearch(t *testing.T) {
	for _, kind := range []string{"grid", "grundy"} {
		_, report := try(t, map[string]string{"a.md": fenced("kind: "+kind, "piles: 1..30", "size: x")})
		if !strings.HasPrefix(report, "content/a.md:4:") || strings.Contains(report, "search") {
			t.Errorf("%s: %s", kind, report)
		}
	}
}
