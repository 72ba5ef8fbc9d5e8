package site

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	explosivenim "github.com/explosive-nim/explosive-nim"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

// The page has every kind of figure, so that none can be remembered past a change to what it shows.
func everyFigure() string {
	keys := map[string]string{
		"grid": "size: 2\n", "grundy": "size: 2\n", "play": "offer: [b]\n", "replay": "show: board, bars, binary\n",
		"exercise": "question: Is it `=b.n`?\nanswer: See [this](more.md).\n",
		"quiz":     "choices: [{text: T, reply: R, right_if: b.p = 1}, {text: U, reply: S, right_if: b.p > 1}]\n",
	}
	var page strings.Builder
	for _, kind := range slices.Sorted(maps.Keys(figure.Keys())) {
		fence := fmt.Sprintf("```figure\nkind: %s\ngame: a\n%s```\n", kind, cmp.Or(keys[kind], requiredKeys[kind]))
		if kind == "disguise" || kind == "openings" { // They take only a balanced position.
			fence = "<!-- if: a.nim_sum = 0 -->\n" + fence + "<!-- endif -->\n"
		}
		page.WriteString(fence + "\n")
	}
	return page.String()
}

// A rebuild may draw on what the process remembers, as under serve, or on what is kept on disk.
func TestAWarmRebuildEqualsAColdOne(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes a cold build for every edit")
	}
	builtIn := func(name string) string {
		data, err := fs.ReadFile(explosivenim.Files, name)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	// Each file takes its texts in turn. "" deletes it.
	versions := map[string][]string{
		"content/index.md":     {everyFigure(), "# Moved\n\n$\\val{a.n}$\n\n" + everyFigure()},
		"content/more.md":      {"# More\n\n```figure\nkind: board\ngame: b\nafter: 2\n```", "Down\n\n```figure\nkind: board\ngame: b\nafter: 1\nexpect: this.n > 0\n```"},
		"content/games/a.yaml": {"piles: 1..3", "piles: 1..3\nfactor: 3", "piles: 1..2\ntitle: Two"},
		"content/games/b.yaml": {"piles: 2, 2", "piles: 7", "piles: 4, 1\nabout: '`=a.measure`'"},
		"content/games/c.yaml": {"piles: =b.piles", "", "piles: 5"},
		"content/site.yaml":    {"", "title: Other"},
		"static/js/words.js":   {"", strings.ReplaceAll(builtIn("static/js/words.js"), "takes", "prend")},
		"static/css/page.css":  {"", "p { color: red }"},

		"templates/figures/table.html": {"", "{{len .Rows}} rows{{define \"table:note\"}}{{end}}"},
	}
	files, current := map[string]string{}, map[string]int{}
	for name, texts := range versions {
		files[name] = texts[0]
	}
	build := func() (map[string][]byte, string) {
		present := maps.Clone(files)
		maps.DeleteFunc(present, func(_, text string) bool { return text == "" })
		built, err := new(Builder).Build(t.Context(), folder(present))
		if built == nil {
			return nil, fault.Report(err, "")
		}
		return built.Files, fault.Report(err, "")
	}

	random, names := rand.New(rand.NewPCG(11, 3)), slices.Sorted(maps.Keys(versions))
	var edits []string
	for range 2 {
		random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		edits = append(edits, names...)
	}
	cache := t.TempDir()
	buildWithDisk := func() (map[string][]byte, string) {
		defer memo.Open(cache)()
		memo.Forget()
		return build()
	}
	buildWithDisk()
	refused := 0
	for _, name := range edits {
		current[name] = (current[name] + 1) % len(versions[name])
		files[name] = versions[name][current[name]]
		warm, warmFaults := build()
		kept, keptFaults := buildWithDisk()
		memo.Forget()
		cold, coldFaults := build()
		if !maps.EqualFunc(warm, cold, bytes.Equal) || warmFaults != coldFaults {
			t.Fatalf("after an edit to %s, memory gives another site; the faults are\n%s\nand\n%s", name, warmFaults, coldFaults)
		}
		if !maps.EqualFunc(kept, cold, bytes.Equal) || keptFaults != coldFaults {
			t.Fatalf("after an edit to %s, the disk gives another site; the faults are\n%s\nand\n%s", name, keptFaults, coldFaults)
		}
		if cold == nil {
			refused++
		}
	}
	if refused == 0 || refused > len(edits)/2 {
		t.Errorf("%d of %d builds were refused; the edits should try both outcomes", refused, len(edits))
	}
}
