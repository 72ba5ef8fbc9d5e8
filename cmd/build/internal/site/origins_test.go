package site

import (
	"bytes"
	"maps"
	"testing"
)

func TestEachFigureNamesTheFilesToEdit(t *testing.T) {
	figure := func(keys string) string { return "```figure\nkind: board\n" + keys + "\n```\n\n" }
	built := mustBuild(t, new(Builder), folder(map[string]string{
		"content/index.md":        figure("game: g") + figure("piles: 4, 5\nid: own") + figure("game: own") + figure("game: twin"),
		"content/games/g.yaml":    "piles: 1, 2",
		"content/games/twin.yaml": "piles: =g.piles",
	}))
	want := map[string]string{
		"figure:1": "content/index.md:1 · game: content/games/g.yaml",
		"figure:2": "content/index.md:6 · game: line 8",
		"figure:3": "content/index.md:12 · game: line 8",
		"figure:4": "content/index.md:17 · game: content/games/twin.yaml · piles: content/games/g.yaml",
	}
	if got := built.Origins["index.html"]; !maps.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	for name, data := range built.Files {
		if bytes.Contains(data, []byte("content/index.md")) {
			t.Errorf("%s names a source", name)
		}
	}
}
