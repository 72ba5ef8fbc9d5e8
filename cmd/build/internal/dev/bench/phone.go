//go:build unix

package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// A phone is Chromium with a small screen.
type phone struct{ browser context.Context }

func newPhone() (_ phone, stop func()) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU,
		// Chromium's own toolbar and address bar are web pages, which would take a core while ours loads.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI"),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if path := os.Getenv("CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	browser, _ := chromedp.NewContext(allocator) // it ends with its allocator
	check(chromedp.Do(browser))
	return phone{browser}, stop
}

// quiet resolves once the page has asked for nothing for two seconds.
const quiet = `new Promise((done) => {
	let timer = setTimeout(done, 2000, true);
	new PerformanceObserver(() => {
		clearTimeout(timer);
		timer = setTimeout(done, 2000, true);
	}).observe({type: 'resource'});
})`

// visit opens the front page, and touches nothing.
func (p phone) visit(site http.Handler) {
	server := httptest.NewServer(site)
	defer server.Close()
	tab, closeTab := chromedp.NewContext(p.browser)
	defer closeTab()
	check(chromedp.Do(tab, chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Navigate(server.URL)))
	must(chromedp.Run(tab, chromedp.Evaluate[bool](quiet, chromedp.EvalAwaitPromise)))
}

// timeFrames plays the page's skyline to its end, and gives the median and the 99th percentile of the times between frames.
const timeFrames = `(async () => {
	const figure = document.querySelector('.kind-skyline');
	const frame = () => new Promise(requestAnimationFrame);
	figure.scrollIntoView();
	await frame();
	if (!figure.matches('.is-playing')) figure.querySelector('[data-part="play"]').click();
	const times = [];
	for (let last = await frame(), now; figure.matches('.is-playing'); last = now) times.push((now = await frame()) - last);
	times.sort((a, b) => a - b);
	return [0.5, 0.99].map((share) => times[Math.floor(share * times.length)]);
})()`

// watch plays the skyline on a page, with a quarter of the processor's speed.
func (p phone) watch(folder, page string) (median, slowest float64) {
	server := httptest.NewServer(http.FileServer(http.Dir(folder)))
	defer server.Close()
	tab, closeTab := chromedp.NewContext(p.browser)
	defer closeTab()
	check(chromedp.Do(tab, chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Navigate(server.URL+"/"+page)))
	must(chromedp.Call(tab, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4}))
	times := must(chromedp.Run(tab, chromedp.Evaluate[[]float64](timeFrames, chromedp.EvalAwaitPromise)))
	return times[0], times[1]
}

// timeFastForward gives the milliseconds from a press of Fast-forward to the end of the game.
const timeFastForward = `(async () => {
	const began = performance.now();
	document.querySelector('[data-part="rush"]').click();
	while (!document.querySelector('.tabletop').dataset.result) await new Promise((later) => setTimeout(later, 10));
	return performance.now() - began;
})()`

// fastForward plays the piles 1 to n to their end on the page Play, at the processor's full speed.
func (p phone) fastForward(folder string, n int) cost {
	server := httptest.NewServer(http.FileServer(http.Dir(folder)))
	defer server.Close()
	tab, closeTab := chromedp.NewContext(p.browser)
	defer closeTab()
	check(chromedp.Do(tab, chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch),
		chromedp.Navigate(fmt.Sprintf("%s/play.html#piles=1..%d", server.URL, n))))
	ms := must(chromedp.Run(tab, chromedp.Evaluate[float64](timeFastForward, chromedp.EvalAwaitPromise)))
	return cost{time: time.Duration(ms * float64(time.Millisecond))}
}

// weigh counts what the front page asks the server for.
func (p phone) weigh(folder string) (requests, compressed int64) {
	var count, size atomic.Int64
	p.visit(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := filepath.Join(folder, r.URL.Path)
		if r.URL.Path == "/" {
			name = filepath.Join(folder, "index.html")
		}
		count.Add(1)
		size.Add(compressedSize(must(os.ReadFile(name))))
		http.ServeFile(w, r, name)
	}))
	return count.Load(), size.Load()
}

// compressedSize is a file's size with gzip, unless it is compressed already, as fonts are.
func compressedSize(data []byte) int64 {
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	must(zip.Write(data))
	check(zip.Close())
	return int64(min(packed.Len(), len(data)))
}
