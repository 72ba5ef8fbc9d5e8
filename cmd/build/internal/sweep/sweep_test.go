package main

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheSweepTellsWhatStopsAndWhatChanges(t *testing.T) {
	folder := fstest.MapFS{
		"content/games/g.yaml": {Data: []byte("piles:\n  - 1\n  - 2\nalpha: largest")},
		"content/index.md": {Data: []byte("It has $n = \\val{g.n}$.\n<!-- expect: g.p = 2 -->\n\n" +
			"```figure\nkind: board\ngame: g\n```\nFigure: A board.\n\nThe piles differ.\n\nFar away.\n")},
	}
	var out strings.Builder
	if err := sweep(folder, []string{"g", "piles: 5, 5", "piles: 7"}, &out); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"index.html now says: It has $n = 10$.\nindex.html redraws: Figure 1. A board.\nindex.html still says: The piles differ.\n\n",
		"== g, piles: 7\nstops at index.md:2\n", "2 tweaks: 1 stop, and 1 build.",
	} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in\n%s", want, &out)
		}
	}
}
