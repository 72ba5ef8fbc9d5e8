package browser

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"maps"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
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
			b.keepsItsPicturesWhenDarkened()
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

// A browser that darkens a page changes its colours only as it paints, so just a picture shows what is lost.
func (b *tab) keepsItsPicturesWhenDarkened() {
	b.Helper()
	darken := func(params emulation.SetAutoDarkModeOverrideParams) {
		_, err := chromedp.Call(b.ctx, emulation.SetAutoDarkModeOverride, params)
		b.must(err)
	}
	b.eval("document.documentElement.toggleAttribute('data-light', true), document.documentElement.style.colorScheme = 'light'")
	darken(emulation.SetAutoDarkModeOverrideParams{Enabled: new(true)})
	for _, picture := range []string{".columns", ".moves", ".square", ".pairing", ".arena", ".board", ".staircase", "article > .scroll table"} {
		var x, y, width, height float64
		box := b.eval(`((e) => e && (e.scrollIntoView(), e = e.getBoundingClientRect(), [e.x + scrollX, e.y + scrollY, Math.min(e.width, 300), Math.min(e.height, 300)].join(' ')))(
			[...document.querySelectorAll(%q)].find((e) => e.checkVisibility()))`, picture)
		if _, err := fmt.Sscan(box, &x, &y, &width, &height); err != nil {
			continue // The page has none.
		}
		shot, err := chromedp.Call(b.ctx, page.CaptureScreenshot, page.CaptureScreenshotParams{Clip: &page.Viewport{X: x, Y: y, Width: width, Height: height, Scale: 1}})
		b.must(err)
		if contrast(b.TB, shot.Data) < 100 {
			b.Errorf("%s vanishes when the browser darkens the page", picture)
		}
	}
	darken(emulation.SetAutoDarkModeOverrideParams{})
	b.eval("document.documentElement.removeAttribute('data-light'), document.documentElement.style.colorScheme = ''")
}

// contrast returns how far a picture's lightest grey is from its darkest, out of 255.
func contrast(t testing.TB, data []byte) uint8 {
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	greys := image.NewGray(picture.Bounds())
	draw.Draw(greys, greys.Rect, picture, greys.Rect.Min, draw.Src)
	return slices.Max(greys.Pix) - slices.Min(greys.Pix)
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
	if broken := b.eval(`[...document.querySelectorAll('figure :is(p, small, button, th):not(.unseen, .unseen *, .long-count, .digits, .exact)')].flatMap((e) =>
		[...e.childNodes].filter((text) => text.data && e.checkVisibility() && e.offsetWidth > 1).flatMap((text) => [...text.data.matchAll(/[a-z]{2,12}/gi)].filter((word) => {
			const range = new Range();
			range.setStart(text, word.index);
			range.setEnd(text, word.index + word[0].length);
			return range.getClientRects().length > 1;
		}).map(([word]) => e.closest('figure').className + ': ' + word)))`); broken != "" {
		b.Errorf("broken in mid-word: %s", broken)
	}
}

// requested lists the site's files that the tab has asked for.
func (b *tab) requested() (names []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, request := range b.requests {
		if address, ours := strings.CutPrefix(request, b.home); ours {
			address, _, _ = strings.Cut(address, "?")
			name, _ := url.PathUnescape(address)
			names = append(names, name)
		}
	}
	return names
}

// A chapter's weight is what the browser really asks for, less the scripts. Fonts are compressed already.
func (b *tab) isLight(files map[string][]byte) {
	b.Helper()
	b.eval("(document.querySelectorAll('details').forEach((e) => e.open = true), document.body.offsetHeight, document.fonts.ready)")
	weight := 0
	for _, name := range b.requested() {
		if !strings.HasSuffix(name, ".js") {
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
		missing(b.TB, "no axe-core: run npm ci in .tools")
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
