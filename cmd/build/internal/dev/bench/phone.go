//go:build unix

package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// A phone is Chromium with a small screen and a quarter of the processor's speed.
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

// watchTasks defines blocked, which waits for two quiet seconds and gives the milliseconds that tasks ran past 50 each.
const watchTasks = `{
	let total = 0, last = 0;
	new PerformanceObserver((list) => {
		for (const task of list.getEntries()) total += task.duration - 50;
		last = performance.now();
	}).observe({type: 'longtask', buffered: true});
	window.blocked = async () => {
		last = performance.now();
		while (performance.now() - last < 2000) await new Promise((wake) => setTimeout(wake, 250));
		return total;
	};
}`

// visit opens a page, touches nothing, and returns how long the main thread was blocked.
// Each visit has a port of its own, so it finds nothing in the browser's cache.
func (p phone) visit(site http.Handler, name string) time.Duration {
	server := httptest.NewServer(site)
	defer server.Close()
	tab, closeTab := chromedp.NewContext(p.browser)
	defer closeTab()
	check(chromedp.Do(tab, chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch)))
	must(chromedp.Call(tab, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4}))
	must(chromedp.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: watchTasks}))
	if response := must(chromedp.RunResponse(tab, chromedp.Navigate(server.URL+"/"+name))); response.Status != http.StatusOK {
		log.Fatalf("%s gave status %d", name, response.Status)
	}
	milliseconds := must(chromedp.Run(tab, chromedp.Evaluate[float64]("blocked()", chromedp.EvalAwaitPromise)))
	return time.Duration(milliseconds * float64(time.Millisecond))
}

func (p phone) blocking(folder, name string) trial {
	return func() cost { return cost{time: p.visit(http.FileServer(http.Dir(folder)), name)} }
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
	}), "")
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
