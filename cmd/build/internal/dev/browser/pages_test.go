package browser

import (
	"bytes"
	"compress/gzip"
	"flag"
	"maps"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

var audited = flag.String("src", testSite, "the absolute path of a source folder whose pages to audit")

func anyPage(string) bool { return true }

func isChapter(name string) bool {
	ofGame := strings.HasPrefix(name, "games/") && name != "games/index.html"
	return !ofGame && name != "offline.html" && name != "404.html"
}

// eachPage opens the chosen pages of the audited site, each in a test of its own.
func eachPage(t *testing.T, chosen func(name string) bool, test func(*tab)) {
	site := publish(t, *audited)
	for _, name := range slices.Sorted(maps.Keys(site.files)) {
		if strings.HasSuffix(name, ".html") && chosen(name) {
			address := url.URL{Path: name}
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				test(openAt(t, site.home, address.String()))
			})
		}
	}
}

// wake unfolds everything, and visits each plot so that it comes alive.
func (b *tab) wake() {
	b.Helper()
	b.eval(`(async () => {
		document.documentElement.classList.remove('paged'); // every chapter of the one-file copy
		for (const chapter of document.querySelectorAll('article')) chapter.hidden = false;
		for (const details of document.querySelectorAll('details')) details.open = true;
		for (const plot of document.querySelectorAll('.plot')) {
			plot.scrollIntoView();
			while (!plot.matches('.is-live')) await new Promise(requestAnimationFrame);
		}
	})()`)
}

// The tab itself reports script errors and outside requests.
func TestEveryPageLoadsCleanlyAndFitsAPhone(t *testing.T) {
	t.Parallel()
	eachPage(t, anyPage, func(b *tab) {
		b.do(chromedp.EmulateViewport(360, 740))
		b.wake()
		b.until("document.documentElement.scrollWidth <= 360", "true")
		if wide := b.eval(`[...document.querySelectorAll('.katex-display')].filter((e) => e.scrollWidth > e.clientWidth + 2).map((e) => e.querySelector('annotation').textContent)`); wide != "" {
			b.Errorf("too wide for a phone: %s", wide)
		}
	})
}

// A chapter's weight is what the browser really asks for, less the scripts. Fonts are compressed already.
func TestChapterPagesAreLight(t *testing.T) {
	t.Parallel()
	files := publish(t, *audited).files
	eachPage(t, isChapter, func(b *tab) {
		b.eval("(document.querySelectorAll('details').forEach((e) => e.open = true), document.body.offsetHeight, document.fonts.ready)")
		b.mu.Lock()
		defer b.mu.Unlock()
		weight := 0
		for _, request := range b.requests {
			address, _, _ := strings.Cut(strings.TrimPrefix(request, b.home), "?")
			if name, _ := url.PathUnescape(address); !strings.HasSuffix(name, ".js") {
				weight += compressedSize(files[name])
			}
		}
		b.Logf("weighs %d bytes", weight)
		if weight < 50_000 || weight > 200_000 {
			b.Error("a chapter should weigh from 50,000 bytes, as its fonts do, to 200,000")
		}
	})
}

func compressedSize(data []byte) int {
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	zip.Write(data)
	zip.Close()
	return min(packed.Len(), len(data))
}

func TestAxeFindsNothingOnAnyPage(t *testing.T) {
	t.Parallel()
	eachPage(t, anyPage, func(b *tab) {
		b.wake()
		b.audit()
	})
}

// audit runs axe on the page as it is now, in both colour schemes.
func (b *tab) audit() {
	b.Helper()
	axe, err := os.ReadFile("../../../../../.tools/node_modules/axe-core/axe.min.js")
	if err != nil {
		missing(b.T, "no axe-core: run npm ci in .tools")
	}
	b.do(chromedp.Evaluate[chromedp.Void](string(axe)))
	for _, scheme := range []string{"light", "dark"} {
		b.emulate("", "prefers-color-scheme", scheme)
		const run = `axe.run({preload: false, resultTypes: ['violations']})`
		if found := b.eval(run + `.then((r) => r.violations.map((v) => v.id + ' at ' + v.nodes[0].target))`); found != "" {
			b.Errorf("%s: %s", scheme, found)
		}
	}
}
