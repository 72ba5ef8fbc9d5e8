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

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var audited = flag.String("src", testSite, "the absolute path of a source folder whose pages to audit")

func isChapter(name string) bool {
	ofGame := strings.HasPrefix(name, "games/") && name != "games/index.html"
	return !ofGame && name != "offline.html" && name != "404.html"
}

// Each page is opened once for all its audits. The tab itself reports script errors and outside requests.
func TestEveryPageIsLightFitsAPhoneAndPassesAxe(t *testing.T) {
	t.Parallel()
	site := publish(t, *audited)
	for _, name := range slices.Sorted(maps.Keys(site.files)) {
		if !strings.HasSuffix(name, ".html") {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := openAt(t, site.home, (&url.URL{Path: name}).String())
			if isChapter(name) {
				b.isLight(site.files)
			}
			b.do(chromedp.EmulateViewport(360, 740))
			b.wake()
			b.fitsAPhone()
			b.keepsItsPicturesInForcedColours()
			b.fitsWithLargeText()
			b.do(chromedp.EmulateViewport(deskWidth, deskHeight))
			b.until("[...document.querySelectorAll('.plot:has(script)')].every((plot) => plot.querySelector('.live svg').getAttribute('width') == plot.offsetWidth)", "true")
			b.audit()
		})
	}
}

// wake unfolds everything, and visits each plot so that it comes alive.
func (b *tab) wake() {
	b.Helper()
	b.eval(`(async () => {
		document.documentElement.classList.remove('paged'); // every chapter of the one-file copy
		for (const chapter of document.querySelectorAll('article')) chapter.hidden = false;
		for (const details of document.querySelectorAll('details')) details.open = true;
		for (const plot of document.querySelectorAll('.plot:has(script)')) {
			plot.scrollIntoView();
			while (!plot.matches('.is-live')) await new Promise(requestAnimationFrame);
		}
	})()`)
}

func (b *tab) fitsAPhone() {
	b.Helper()
	b.until("document.documentElement.scrollWidth <= 360", "true")
	if wide := b.eval(`[...document.querySelectorAll('.katex-display')].filter((e) => e.scrollWidth > e.clientWidth + 2).map((e) => e.querySelector('annotation').textContent)`); wide != "" {
		b.Errorf("too wide for a phone: %s", wide)
	}
}

// Forced colours paint every background like the page, so whatever is drawn as one must be exempt.
func (b *tab) keepsItsPicturesInForcedColours() {
	b.Helper()
	b.emulate("", "forced-colors", "active")
	const drawn = ".stone, .pebble, .pillar, .bundle i, tbody .bit1:not(.sum *), .load i, .bar, .trial i, .square .lost, .diamond, .burst"
	lost := b.eval(`((page) => [...new Set([...document.querySelectorAll(%q)]
		.filter((e) => [page, 'rgba(0, 0, 0, 0)'].includes(getComputedStyle(e).backgroundColor) && getComputedStyle(e).backgroundImage === 'none')
		.concat([...document.querySelectorAll('.columns .odd')].filter((e) => getComputedStyle(e).boxShadow === 'none'))
		.concat([...document.querySelectorAll('.katex')].filter((e) => getComputedStyle(e).forcedColorAdjust !== 'none'))
		.map((e) => e.closest('figure')?.className + ' ' + e.className))])(getComputedStyle(document.body).backgroundColor)`, drawn)
	if lost != "" {
		b.Errorf("lost in forced colours: %s", lost)
	}
	b.emulate("", "forced-colors", "none")
}

func (b *tab) setDefaultFont(pixels int64) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: pixels}})
	b.must(err)
}

func (b *tab) fitsWithLargeText() {
	b.Helper()
	b.do(chromedp.EmulateViewport(390, 740))
	b.setDefaultFont(32)
	defer b.setDefaultFont(16)
	b.until("getComputedStyle(document.documentElement).fontSize + ' ' + document.documentElement.scrollWidth + '.'", "32px 390.")
	b.until("[...document.querySelectorAll('.still')].every((plot) => parseFloat(getComputedStyle(plot).fontSize) > 18)", "true")
}

// A chapter's weight is what the browser really asks for, less the scripts. Fonts are compressed already.
func (b *tab) isLight(files map[string][]byte) {
	b.Helper()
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
}

func compressedSize(data []byte) int {
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	zip.Write(data)
	zip.Close()
	return min(packed.Len(), len(data))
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
