package asset

import (
	"slices"
	"strings"
	"testing"
)

func TestJoiningDropsOnlyLinesOfComment(t *testing.T) {
	code := "// why\n/* global A */\n/**\n * @param {number} x\n */\n/* and\n */e(); // too\nf(2\n  * 3); // kept\n  /** @type {A} */ (a).b();\n"
	if got, want := string(appendCode(nil, []byte(code))), "e(); // too\nf(2\n  * 3); // kept\n  /** @type {A} */ (a).b();\n\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnAuthorsFilesAreNeverJoinedOrLeftWaiting(t *testing.T) {
	const echarts = "third_party/echarts/echarts.min.js"
	builtIn := map[string][]byte{"js/a.js": []byte("a()"), "js/b.js": []byte("b()"), "css/figures/one.css": []byte("i {}"), echarts: nil}
	for _, sheet := range sheets {
		builtIn[sheet] = []byte("p {}")
	}
	list := []string{"js/a.js", "js/b.js", echarts}
	set := func(name, text string) *Set {
		s, err := New(builtIn, map[string][]byte{name: []byte(text)})
		if err != nil {
			t.Fatal(err)
		}
		return s.Joined([][]string{list})
	}

	same := set("js/a.js", "a()")
	if got := same.Fewest(list); len(got) != 2 || strings.Join(strings.Fields(same.Text(got[0])), " ") != "a() b()" || got[1] != echarts || same.Mentions("echarts") {
		t.Errorf("with nothing changed, the scripts are %v", got)
	}
	if got := set("js/b.js", "mine()"); !slices.Equal(got.Fewest(list), list) || len(got.Sheets()) != 1 {
		t.Errorf("with a script replaced, the files are %v and %v", got.Fewest(list), got.Sheets())
	}
	for _, name := range []string{"css/print.css", "css/figures/one.css"} {
		if got := set(name, "b {}").Sheets(); !slices.Equal(got, sheets) {
			t.Errorf("with %s replaced, the sheets are %v", name, got)
		}
	}
	if !set("js/mine.js", "echarts.init()").Mentions("echarts") {
		t.Error("ECharts is held back from an author's script")
	}
}
