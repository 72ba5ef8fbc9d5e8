package site

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

func TestGamesFollowTheGallerysLinksAndThenTheChapters(t *testing.T) {
	board := func(game string) string { return "\n```figure\nkind: board\ngame: " + game + "\n```\n" }
	files := map[string]string{
		"content/index.md":       "# Home\n" + board("d") + board("e"),
		"content/late.md":        "---\nweight: 2\n---\n# Late\n" + board("b") + board("d"),
		"content/soon.md":        "---\nweight: 1\n---\n# Soon\n" + board("c"),
		"content/games/index.md": "# Games\n\nFrom [home](../index.md), start with [this](e.yaml).\n",
	}
	for _, name := range strings.Fields("a b c d e") {
		files["content/games/"+name+".yaml"] = "piles: 1"
	}
	built := mustBuild(t, new(Builder), folder(files))
	linked := func(page, from string) (names string) {
		_, rest, _ := strings.Cut(string(built.Files[page]), from)
		for _, link := range regexp.MustCompile(`href="(\w)\.html"`).FindAllStringSubmatch(rest, -1) {
			names += link[1]
		}
		return names
	}
	if got := linked("games/index.html", `class="gallery`); got != "edcba" {
		t.Errorf("the gallery lists %s", got)
	}
	if got := linked("games/c.html", `class="onward`); got != "db" {
		t.Errorf("the neighbours of c are %s", got)
	}
}

func TestEveryPageOfALongSiteHasItsFoot(t *testing.T) {
	content := map[string]string{"about.md": "---\nlisted_at: foot\n---"}
	for i := range mostListed + 3 {
		content[fmt.Sprint("c", i, ".md")] = fmt.Sprint("---\nweight: ", i, "\n---")
	}
	built, report := try(t, content)
	if built == nil {
		t.Fatal(report)
	}
	for _, name := range []string{"c3.html", "offline.html"} {
		if _, foot, _ := strings.Cut(string(built.Files[name]), "<footer"); !strings.Contains(foot, "about.html") {
			t.Errorf("the foot of %s has no link", name)
		}
	}
}
