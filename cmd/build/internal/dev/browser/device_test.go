package browser

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"
)

// pressDevice presses the button at the foot, once it says some words and is ready.
func (b *tab) pressDevice(words string) {
	b.Helper()
	b.until("$('.device button').ariaDisabled === 'true' || $('.device button').innerText", words)
	b.click(".device button")
}

func (b *tab) saveOnDevice() {
	b.Helper()
	b.pressDevice("Save on this device")
	b.says(".device", "Saved.")
}

const (
	secondPage  = "a%20%C3%A9+b.html"
	whatIsSaved = "Promise.all([caches.keys(), navigator.serviceWorker.getRegistrations()]).then((both) => JSON.stringify(both))"
)

func TestASavedSiteIsReadAndPlayedWithNoServer(t *testing.T) {
	t.Parallel()
	files := publish(t, testSite).files
	h := serve(t, files)
	b := openAt(t, h.URL+"/nim/", "")
	b.says(".device", "Save on this device")
	b.until(whatIsSaved, "[[],[]]")
	b.until("fetch($('link[rel=manifest]').href).then((r) => r.text())", `"display": "standalone"`)
	b.saveOnDevice()
	h.stop()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if filepath.Ext(name) == ".html" && name != "404.html" && name != "offline.html" {
			b.do(chromedp.Navigate(b.home + name))
			b.says(".device", "Saved.")
			b.until("getComputedStyle($('.colophon')).display", "flex")
		}
	}
	b.do(chromedp.Navigate(b.home + "big.html"))
	b.livePlot("")
	b.do(chromedp.Navigate(b.home))
	b.loseByMouse(".kind-play")
}

func TestASavedSiteFollowsWhatIsPublished(t *testing.T) {
	t.Parallel()
	first, second, third := edition(t, "First."), edition(t, "Second."), edition(t, "Third.")
	h := serve(t, first)
	b := openAt(t, h.URL+"/nim/", "")
	b.saveOnDevice()
	const savedPage = "caches.match('a%20%C3%A9%2Bb.html', {ignoreSearch: true}).then((r) => r.text())"

	h.put(second)
	b.do(chromedp.Navigate(b.home + "?again"))
	b.says("article", "Second.")
	b.until(savedPage, "Second.")

	// Half of a third build is seen, and is not saved.
	half := maps.Clone(third)
	half["a é+b.html"] = first["a é+b.html"]
	h.put(half)
	b.do(chromedp.Navigate(b.home))
	b.says("article", "Third.")
	b.says(".device", "out of date")

	release := h.stall("")
	for _, page := range []string{secondPage, ""} {
		b.do(chromedp.Navigate(b.home + page))
		b.says("article", "Second.")
	}

	// Those visits left updates waiting for the network. So may the browser's own look for a newer worker, forced here.
	b.eval("void (await navigator.serviceWorker.ready).update().catch(() => {})")
	b.pressDevice("Remove")
	b.says(".device", "Save on this device")
	b.until("caches.keys().then(JSON.stringify)", "[]")
	release()
	b.until(whatIsSaved, "[[],[]]")
}

func TestAPageThatWasOutOfSightLooksAgain(t *testing.T) {
	t.Parallel()
	b := openAt(t, serve(t, edition(t, "Once.")).URL+"/nim/", "")
	b.saveOnDevice()
	b.do(chromedp.Navigate(b.home + secondPage))
	b.pressDevice("Remove")
	b.says(".device", "Save on this device")
	b.back()
	b.until("location.pathname + ' ' + $('.device').dataset.state", "/nim/ unsaved")
}

func TestSavingIsAllOrNothingAndTouchesNoOtherSite(t *testing.T) {
	t.Parallel()
	whole := edition(t, "Whole.")
	broken := maps.Clone(whole)
	delete(broken, "static/favicon.svg")
	h := serve(t, broken)
	b := openAt(t, h.URL+"/nim/", "")
	const others = `["explosive-nim / 1","explosive-nim /nim/deeper/ 1","blog"]`
	b.eval("(async () => { for (const name of %s) await caches.open(name) })()", others)
	b.pressDevice("Save on this device")
	b.says(".device", "Nothing was saved. The site’s files do not match")
	b.until(whatIsSaved, "["+others+",[]]")

	h.put(whole)
	b.saveOnDevice()
	b.pressDevice("Remove")
	b.says(".device", "Save on this device")
	b.until(whatIsSaved, "["+others+",[]]")

	// A browser that is short of room may drop a file.
	b.saveOnDevice()
	h.stop()
	b.eval("caches.keys().then((names) => caches.open(names.at(-1))).then((cache) => cache.delete('static/icon.png', {ignoreSearch: true}))")
	b.do(chromedp.Reload())
	b.says(".device", "Save on this device")
}

func TestNothingIsOfferedForSavingFromDisk(t *testing.T) {
	t.Parallel()
	b := open(t, "index.html")
	b.until("$('.device').checkVisibility() + ' ' + $('link[rel=manifest]')", "false null")
}

func TestFontsAreFetchedOnceAndBeforeTheSheetAsks(t *testing.T) {
	t.Parallel()
	b := openAt(t, serve(t, edition(t, "Upright.")).URL+"/nim/", "")
	b.until(`document.fonts.ready.then(() => '[' + performance.getEntriesByType('resource')
		.filter((r) => r.name.includes('.woff2')).map((r) => r.initiatorType) + ']')`, "[link,link,link,link]")
}

func TestAPlotComesAliveWhenTheSignalIsBack(t *testing.T) {
	t.Parallel()
	source := t.TempDir()
	if err := os.CopyFS(source, fstest.MapFS{
		"content/games/g.yaml": {Data: []byte("piles: 1, 2, 3")},
		"content/index.md":     {Data: []byte("# ECharts\n\n```figure\nkind: measure\ngame: g\n```\n")}, // the heading's id is a global too
	}); err != nil {
		t.Fatal(err)
	}
	whole := publish(t, source).files
	broken := maps.Clone(whole)
	delete(broken, "static/third_party/echarts/echarts.min.js")
	h := serve(t, broken)
	b := openAt(t, h.URL+"/nim/", "")
	b.until("performance.getEntriesByType('resource').find((r) => r.name.includes('echarts'))?.responseStatus", "404")
	h.put(whole)
	b.livePlot("")
}

func TestEChartsWaitsForAPlot(t *testing.T) {
	t.Parallel()
	for _, page := range []string{"figures.html", "offline.html"} {
		b := open(t, page).onAPhone()
		b.until("document.readyState + ' ' + typeof echarts + ' ' + Boolean($('script[data-held]'))", "complete undefined true")
	}
	b := open(t, "big.html")
	b.livePlot("")
	b.mu.Lock()
	defer b.mu.Unlock()
	all := strings.Join(b.requests, " ")
	if got := fmt.Sprint(strings.Count(all, "static/js/"), strings.Count(all, "static/css/"), strings.Count(all, "echarts.min.js")); got != "1 1 1" {
		t.Errorf("our scripts, our sheets and ECharts took %s requests: %s", got, all)
	}
}
