package browser

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/bundle"
)

// These measure the explainer as a reader meets it, for docs/performance.md. Give -src the top of the checkout.

// openOnAPhone opens a page of a site that is served from loopback, and so has nothing in the browser's cache.
func openOnAPhone(b *testing.B, page string) (*tab, map[string][]byte) {
	files := publish(b, *audited).files
	host := serveUnder(b, "/", files)
	phone := openAt(b, host.URL+host.folder, "static/favicon.svg") // This stands in for a blank page.
	phone.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	phone.mu.Lock()
	phone.requests = nil
	phone.mu.Unlock()
	phone.do(chromedp.Navigate(phone.home + page))
	return phone, files
}

// BenchmarkFrontPage counts the files that the page asks for, until it has been quiet for two seconds.
func BenchmarkFrontPage(b *testing.B) {
	phone, files := openOnAPhone(b, "index.html")
	phone.eval(`new Promise((done) => {
		let timer = setTimeout(done, 2000);
		new PerformanceObserver(() => { clearTimeout(timer); timer = setTimeout(done, 2000); }).observe({type: 'resource'});
	})`)
	requested, weight := slices.Compact(slices.Sorted(slices.Values(phone.requested()))), 0
	for _, name := range requested {
		weight += compressedSize(files[name])
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(requested)), "requests")
	b.ReportMetric(float64(weight), "bytes")
	b.ReportMetric(float64(compressedSize(files["static/"+bundle.Script])), "bytes-of-script")
}

// BenchmarkSkyline plays the film to its end with a quarter of the processor's speed, and times its frames.
func BenchmarkSkyline(b *testing.B) {
	phone, _ := openOnAPhone(b, "answer.html")
	slow := func(rate float64) {
		_, err := chromedp.Call(phone.ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: rate})
		phone.must(err)
	}
	slow(4)
	defer slow(1)
	phone.eval(`(async () => {
		const figure = $('.kind-skyline');
		const frame = () => new Promise(requestAnimationFrame);
		figure.scrollIntoView();
		await frame();
		if (!figure.matches('.is-playing')) figure.querySelector('[data-part="play"]').click();
		window.times = [];
		for (let last = await frame(), now; figure.matches('.is-playing'); last = now) times.push((now = await frame()) - last);
		times.sort((a, b) => a - b);
	})()`)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(phone.number("times[Math.floor(0.5 * times.length)]"), "ms-median")
	b.ReportMetric(phone.number("times[Math.floor(0.99 * times.length)]"), "ms-99th")
}

// BenchmarkFastForward times a press of the button, until the game has a winner.
func BenchmarkFastForward(b *testing.B) {
	for _, last := range []int{10000, 25000} {
		b.Run(fmt.Sprint("1..", last), func(b *testing.B) {
			phone, _ := openOnAPhone(b, fmt.Sprint("play.html#piles=1..", last))
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(phone.number(`(async () => {
				const began = performance.now();
				$('[data-part="rush"]').click();
				while (!$('.tabletop').dataset.result) await new Promise((later) => setTimeout(later, 10));
				return performance.now() - began;
			})()`), "ms")
		})
	}
}
