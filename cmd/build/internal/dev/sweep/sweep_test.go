package main

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheSweepTellsWhatStopsAndWhatChanges(t *testing.T) {
	folder := fstest.MapFS{
		"content/games/g.yaml": {Data: []byte("piles:\n  - 1\n  - 2\nalpha: largest")},
		"content/games/h.yaml": {Data: []byte("piles: 4")},
		"content/index.md": {Data: []byte("It has $n = \\val{g.n}$.\n<!-- expect: g.p = 2 -->\n\n" +
			"```figure\nkind: board\ngame: g\n```\nFigure: A board.\n\nThe piles differ.\n\nFar away.\n")},
	}
	for args, wants := range map[string][]string{
		"g|piles: 5, 5|piles: 7": {
			"index.html + It has n = 10.\nindex.html   Figure 1. A board.\nindex.html   The piles differ.\n", "index.html ~ Drawn anew: Figure 1\n",
			"== g, piles: 7\ncontent/games/g.yaml:", "piles: 1 build, 1 stop with an offer, and 0 stop with none.",
		},
		"index.md": {"== content/index.md:6, game: h\n", "game: 1 build, 0 stop"},
	} {
		var out strings.Builder
		if err := sweep(folder, strings.Split(args, "|"), &out); err != nil {
			t.Fatal(err)
		}
		for _, want := range wants {
			if !strings.Contains(out.String(), want) {
				t.Errorf("no %q in\n%s", want, &out)
			}
		}
	}
}
