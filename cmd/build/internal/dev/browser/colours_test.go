package browser

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

// The first release's page.css chose its colours with light-dark(), and authors have copies.
func TestADarkPageSavesALightPlotAndStaysDark(t *testing.T) {
	const released = ":root { color-scheme: light dark; --measure: light-dark(#066b5b, #55d1b6); }"
	for name, sheet := range map[string]string{"built in": "", "released": released} {
		t.Run(name, func(t *testing.T) {
			files, source := fstest.MapFS{
				"content/index.md":     {Data: []byte("# Games")},
				"content/games/g.yaml": {Data: []byte("piles: 1, 2, 3")},
			}, t.TempDir()
			if sheet != "" {
				files["static/css/page.css"] = &fstest.MapFile{Data: []byte(sheet + " .measure { color: var(--measure); }")}
			}
			if err := os.CopyFS(source, files); err != nil {
				t.Fatal(err)
			}
			b := openAt(t, publish(t, source).home, "games/g.html")
			b.emulate("", "prefers-color-scheme", "dark")
			b.save("svg")
			if svg := b.eval("saved.text()"); !strings.Contains(svg, `stroke="rgb(6, 107, 91)"`) {
				t.Errorf("the measure is not in its light colour: %.400s", svg)
			}
			b.until("getComputedStyle($('.measure')).color", "rgb(85, 209, 182)")
		})
	}
}

func TestAnAuthorsLightSheetsStayReadableInDarkMode(t *testing.T) {
	source := t.TempDir()
	if err := os.CopyFS(source, fstest.MapFS{
		"content/index.md":     {Data: []byte("# Own\n\n| Piles |\n|---|\n| 1 |\n\n```\ncode\n```\n")},
		"static/css/page.css":  {Data: []byte(":root { color-scheme: light; --paper: #fff; --panel: #eee; --ink: #000; --muted: #555; --edge: #888; }")},
		"static/css/prose.css": {Data: []byte("pre { background: #222; color: #eee; }")},
	}); err != nil {
		t.Fatal(err)
	}
	b := openAt(t, publish(t, source).home, "index.html")
	b.emulate("", "prefers-color-scheme", "dark")
	b.until("getComputedStyle($('table')).mixBlendMode", "normal")
	b.until("getComputedStyle($('pre')).background", "rgb(34, 34, 34) none")
}
