package browser

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp/kb"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
)

func TestAPlotSpeaksOnlyOfItsPanels(t *testing.T) {
	t.Parallel()
	b := open(t, "figures.html")
	plot := b.livePlot(".kind-measure")
	for _, try := range []struct{ keys, want string }{{kb.Home, "The start. Stones on the table"}, {kb.Home + kb.ArrowRight, "Move 1. Alpha takes"}} {
		b.keys(plot, try.keys)
		b.says(".kind-measure"+part("spoken"), try.want)
		if b.eval("$('.kind-measure .reading').querySelector('.measure, sup')") != "null" {
			t.Errorf("it gives the measure away: %s", b.eval("$(%q).innerText", plot))
		}
	}
}

func TestSwitchingAndRescalingAPlot(t *testing.T) {
	t.Parallel()
	b := open(t, "big.html")
	plot := b.livePlot("")
	b.says(plot, "0.0001%")
	b.says(".legend", "is not to scale")
	b.click(`[data-scale="share"]`)
	b.says(plot, "as a share of its start")
	b.says(plot, "75%")
	b.until("$('.legend').innerText.includes('to scale')", "false")
	b.keys(plot, strings.Repeat("+", 9))
	b.says(plot, "change since move 1,88")
	b.says(plot, "−1%")
}

func TestACloseupHasTrueMoveNumbers(t *testing.T) {
	t.Parallel()
	b := open(t, "closeup.html")
	b.says("figcaption", "moves 1,883 to 1,894 of 3,776")
	plot := b.livePlot("")
	b.keys(plot, kb.End+kb.ArrowRight)
	b.says(part("spoken"), "Move 1,894.")
}

// save presses a button, and keeps in window.saved the file that the browser would have been handed.
func (b *tab) save(kind string) {
	b.Helper()
	b.eval(`(window.saved = null, URL.createObjectURL = (blob) => (window.saved = blob, '#'), HTMLAnchorElement.prototype.click = () => {})`)
	b.click(`[data-save="` + kind + `"]`)
	b.until("saved?.type", kind)
}

func TestSavedMovesAreWhatTraceWrites(t *testing.T) {
	t.Parallel()
	games := map[string]string{
		"big":    "piles: 1..300\nalpha: largest",
		"triple": "piles: 5, 0, 7, 9, 30\nfactor: 3\nalpha: random\nbeta: random",
		"plain":  "piles: 3, 4, 5\nfactor: 1",
		"unmade": "piles: 2^70, 1\nmax_moves: 0",
	}
	files, source := fstest.MapFS{"content/index.md": {Data: []byte("# Games")}}, t.TempDir()
	for name, yaml := range games {
		files["content/games/"+name+".yaml"] = &fstest.MapFile{Data: []byte(yaml)}
	}
	if err := os.CopyFS(source, files); err != nil {
		t.Fatal(err)
	}
	for name, yaml := range games {
		want := sha256.New()
		b := openAt(t, publish(t, source).home, "games/"+name+".html")
		b.must(sample.Trace(&fault.Source{Name: name + ".yaml", Text: yaml}, nil, want))
		b.save("csv")
		got := b.eval("[...new Uint8Array(await crypto.subtle.digest('SHA-256', await saved.arrayBuffer()))].join(' ')")
		if "["+got+"]" != fmt.Sprint(want.Sum(nil)) {
			t.Errorf("%s differs from its trace: %.400s", name, b.eval("saved.text()"))
		}
	}
}

func TestASavedPlotStandsAlone(t *testing.T) {
	t.Parallel()
	b := open(t, "games/big.html")
	b.emulate("", "prefers-color-scheme", "dark")
	b.save("svg")
	svg := b.eval("saved.text()")
	for _, want := range []string{`stroke="rgb(6, 107, 91)"`, "The measure M, share of its start (log scale)", ">3,776<", "move number"} {
		if !strings.Contains(svg, want) {
			t.Errorf("it has no %s", want)
		}
	}
	broken := b.eval("new DOMParser().parseFromString(await saved.text(), 'image/svg+xml').querySelector('parsererror')?.textContent")
	if broken != "undefined" || strings.Contains(svg, "var(") {
		t.Errorf("%s in %.400s", broken, svg)
	}
}
