package browser

import (
	"bytes"
	"compress/gzip"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func eachPage(t *testing.T, test func(*tab)) {
	if chromium == nil {
		missing(t, "no Chromium: install it, or set CHROMIUM to its path")
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if strings.HasSuffix(name, ".html") {
			t.Run(name, func(t *testing.T) { test(open(t, name)) })
		}
	}
}

// wake unfolds everything, and visits each plot so that it comes alive.
func (b *tab) wake() {
	b.Helper()
	b.eval(`(async () => {
		for (const details of document.querySelectorAll('details')) details.open = true;
		for (const plot of document.querySelectorAll('.plot')) {
			plot.scrollIntoView();
			while (!plot.matches('.is-live')) await new Promise(requestAnimationFrame);
		}
	})()`)
}

// The tab itself reports script errors and outside requests.
func TestEveryPageLoadsCleanlyAndFitsAPhone(t *testing.T) {
	eachPage(t, func(b *tab) {
		b.do(chromedp.EmulateViewport(360, 740))
		b.wake()
		b.until("document.documentElement.scrollWidth <= 360", "true")
		if wide := b.eval(`[...document.querySelectorAll('.katex-display')].filter((e) => e.scrollWidth > e.clientWidth + 2).map((e) => e.querySelector('annotation').textContent)`); wide != "" {
			b.Errorf("too wide for a phone: %s", wide)
		}
	})
}

// A chapter's weight is what the browser really asks for, less the scripts. Fonts are compressed already.
func TestChaptersAreLight(t *testing.T) {
	for _, name := range []string{"index", "termination", "nim-sum", "answer", "beyond", "checks", "play"} {
		b := open(t, name+".html")
		b.eval("(document.querySelectorAll('details').forEach((e) => e.open = true), document.body.offsetHeight, document.fonts.ready)")
		b.mu.Lock()
		weight := 0
		for _, request := range b.requests {
			file, _, _ := strings.Cut(strings.TrimPrefix(request, b.home), "?")
			var packed bytes.Buffer
			if zip := gzip.NewWriter(&packed); !strings.HasSuffix(file, ".js") {
				zip.Write(files[file])
				zip.Close()
			}
			weight += min(packed.Len(), len(files[file]))
		}
		b.mu.Unlock()
		if t.Logf("%s weighs %d bytes", name, weight); weight < 50_000 || weight > 200_000 {
			t.Errorf("%s weighs %d bytes", name, weight)
		}
	}
}

func TestAxeFindsNothing(t *testing.T) {
	axe, err := os.ReadFile("../../../../.tools/node_modules/axe-core/axe.min.js")
	if err != nil {
		missing(t, "no axe-core: run npm ci in .tools")
	}
	eachPage(t, func(b *tab) {
		b.wake()
		b.do(chromedp.Evaluate[chromedp.Void](string(axe)))
		for _, scheme := range []string{"light", "dark"} {
			b.emulate("", "prefers-color-scheme", scheme)
			if found := b.eval(`axe.run({preload: false, resultTypes: ['violations']}).then((r) => r.violations.map((v) => v.id + ' at ' + v.nodes[0].target))`); found != "" {
				b.Errorf("%s: %s", scheme, found)
			}
		}
	})
}
