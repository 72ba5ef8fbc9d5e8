package browser

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	theReplay = ".kind-replay"
	theChart  = "echarts.getInstanceByDom($('.plot .live'))"
	theZoom   = theChart + ".getOption().dataZoom[0]"
	inView    = "'moves ' + " + theZoom + ".startValue + ' to ' + " + theZoom + ".endValue + '.'"
	atCursor  = "Math.round(" + theChart + ".convertFromPixel({xAxisIndex: 0}, parseFloat($('.plot .cursor').style.left)))"
)

func zoomButton(name string) string { return `[data-zoom="` + name + `"]` }

func (b *tab) number(format string, args ...any) (n float64) {
	b.Helper()
	_, err := fmt.Sscan(b.eval(format, args...), &n)
	b.must(err)
	return n
}

func (b *tab) tap(x, y float64) {
	b.Helper()
	b.finger(input.DispatchTouchEventTypeTouchStart, x, y)
	b.finger(input.DispatchTouchEventTypeTouchEnd)
}

// drag goes in small steps, a frame apart, so that the page redraws under the finger. It ends at rest, with no fling.
func (b *tab) drag(x, y, across, down float64) {
	b.Helper()
	b.finger(input.DispatchTouchEventTypeTouchStart, x, y)
	for step := 1.0; step <= 10; step++ {
		b.finger(input.DispatchTouchEventTypeTouchMove, x+across*step/10, y+down*step/10)
		b.eval("new Promise(requestAnimationFrame)")
	}
	b.liftAtRest()
}

// liftAtRest dates the finger's lifting a moment ahead, so that the browser sees it stand still first.
func (b *tab) liftAtRest() {
	b.Helper()
	_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{},
		Timestamp: input.TimeSinceEpoch(float64(time.Now().Add(100*time.Millisecond).UnixMilli()) / 1000),
	})
	b.must(err)
}

// onPlot scrolls the plot to just under a replay's sentence. It returns the point at a fraction of the axis of moves,
// and so many pixels down.
func (b *tab) onPlot(across, down float64) (x, y float64) {
	b.Helper()
	const top = 210
	left := b.number("((box) => (scrollBy(0, box.top - %d), box.left))($('.plot').getBoundingClientRect())", top)
	return left + 60 + across*(b.number("$('.plot').offsetWidth")-78), top + down
}

func TestZoomHandlesFollowAFinger(t *testing.T) {
	t.Parallel()
	b := open(t, "games/big.html").onAPhone()
	b.livePlot("")
	b.eval("addEventListener('pointercancel', () => (window.taken = true))")
	bar := b.number("$('.plot').offsetHeight") - 20
	quarter := (b.number("$('.plot').offsetWidth") - 78) / 4
	x, y := b.onPlot(0, bar)
	b.drag(x, y, 2*quarter, 6)
	b.until(theZoom+".startValue > 1840", "true")
	x, y = b.onPlot(1, bar)
	b.drag(x, y, -quarter, -6)
	b.until(fmt.Sprintf("Math.abs(%[1]s.startValue - 1888) < 40 && Math.abs(%[1]s.endValue - 2832) < 40 || %s", theZoom, inView), "true")
	if b.eval("window.taken") == "true" {
		t.Error("the browser took the drag for a swipe")
	}
	b.says(theReplay+part("sentence"), "The start.")

	b.tap(b.onPlot(0.5, 190))
	b.until(fmt.Sprintf("Math.abs($(%q).value - (%[2]s.startValue + %[2]s.endValue) / 2) < 10", theReplay+part("move"), theZoom), "true")

	// Up and down, a finger still scrolls the page.
	x, y = b.onPlot(0.2, 190)
	before := b.number("scrollY")
	b.drag(x, y, 0, -100)
	b.until(fmt.Sprintf("scrollY > %v", before+50), "true")
}

func TestZoomButtonsCentreOnTheChosenMove(t *testing.T) {
	t.Parallel()
	const disabled = "[...document.querySelectorAll('[data-zoom]')].map((button) => button.ariaDisabled === 'true')"
	for _, page := range []string{"big.html", "games/big.html"} {
		b := open(t, page).onAPhone()
		b.livePlot("")
		b.until(disabled, "false,true,true")
		b.tap(b.onPlot(0.35, 190))
		b.until(atCursor+" > 1200", "true")
		move := int(b.number(atCursor))
		shows := func(span int) { b.until(inView, fmt.Sprintf("moves %d to %d.", move-span/2, move+span/2)) }
		for _, span := range []int{1888, 944, 472} {
			b.touch(zoomButton("in"))
			shows(span)
		}
		b.touch(zoomButton("out"))
		shows(944)
		for range 8 {
			b.touch(zoomButton("in"))
		}
		shows(10)
		b.until(disabled, "true,false,false")
		b.touch(zoomButton("whole"))
		b.until(inView, "moves 0 to 3776.")
		b.until(disabled, "false,true,true")
	}
}

func TestAPlotZoomsByTheKeys(t *testing.T) {
	t.Parallel()
	b := open(t, "big.html")
	b.keys(b.livePlot(""), kb.End+"+")
	b.until(inView, "moves 1888 to 3776.")
}

func TestMarkersOnTheEdgeTakeATap(t *testing.T) {
	t.Parallel()
	for page, teller := range map[string]string{"big.html": part("spoken"), "games/big.html": theReplay + part("sentence")} {
		b := open(t, page).onAPhone()
		b.livePlot("")
		// Just outside two corners of the first panel.
		x, y := b.onPlot(1, 206)
		b.tap(x+3, y+3)
		b.says(teller, "Move 3,776.")
		x, y = b.onPlot(0, 36)
		b.tap(x-3, y-3)
		b.says(teller, "The start.")
	}
}

func TestThePickedMoveIsToldInViewAndHidesNoButton(t *testing.T) {
	t.Parallel()
	const clear = `((told) => told.top >= 0 && told.bottom <= innerHeight && told.bottom <= $('.zooming').getBoundingClientRect().top
	)($('.reading').getBoundingClientRect())`
	b := open(t, "big.html").onAPhone()
	b.livePlot("")
	b.until("$('.by-keys').checkVisibility()", "false")
	for _, size := range [][2]int64{{360, 740}, {740, 340}} {
		b.do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateMobile, chromedp.EmulateTouch))
		b.until("$('.plot .live svg').getAttribute('width') == $('.plot').offsetWidth", "true")
		b.keys(".plot", kb.Home)
		x, y := b.onPlot(0.9, 0)
		b.eval("scrollBy(0, %v)", y+20)
		b.tap(x, b.number("$('.plot').getBoundingClientRect().top")+190)
		b.says(part("spoken"), "Move 3,")
		b.until(clear, "true")
	}
}

func TestASlideMovesTheCursorAndTheSentenceTogether(t *testing.T) {
	t.Parallel()
	for page, teller := range map[string]string{"big.html": part("spoken"), "games/big.html": theReplay + part("sentence")} {
		b := open(t, page).onAPhone()
		b.livePlot("")
		b.tap(b.onPlot(0.2, 190))
		x, y := b.onPlot(0.2, 190)
		b.drag(x, y, 120, 3)
		b.until(atCursor+" > 2200", "true")
		b.says(teller, "Move "+b.eval(atCursor+".toLocaleString('en')")+".")
	}
}

func TestTheLastMovesFillTheirAxes(t *testing.T) {
	t.Parallel()
	b := open(t, "big.html")
	plot := b.livePlot("")
	b.click(`[data-scale="share"]`)
	b.says(".legend", "only some are marked")
	b.keys(plot, kb.End+strings.Repeat("+", 8))
	b.says(plot, "−100%")
	b.says(plot, "606")
	b.until(`/120%|800|only some/.test($('.plot').innerText + $('.legend').innerText)`, "false")
}

func TestAReplayTellsThePickedMoveBesideItsPlot(t *testing.T) {
	t.Parallel()
	const together = `((told, plot) => document.elementFromPoint(told.x + 5, told.y + 5).closest('.sentence') !== null &&
		told.bottom <= plot.top && plot.top + parseInt($('.plot').style.getPropertyValue('--height')) <= innerHeight
	)($('.kind-replay .sentence').getBoundingClientRect(), $('.plot').getBoundingClientRect())`
	b := open(t, "games/big.html").onAPhone()
	b.livePlot("")
	b.tap(b.onPlot(0.5, 190))
	b.says(theReplay+part("sentence"), "Move 1,888.")
	b.until(together, "true")
	b.until("Math.abs($('.plot').getBoundingClientRect().top - 210) < 2", "true")
}

// shaded reports whether the sides of an element differ from its background, along its top edge.
func (b *tab) shaded(selector string) (sides [2]bool) {
	b.Helper()
	b.point(selector, 0, 0)
	b.eval("($(%q).scrollIntoView(), scrollBy(0, -220))", selector)
	edge := func(name string) int { return int(b.number("$(%q).getBoundingClientRect().%s", selector, name)) }
	shot, err := chromedp.Call(b.ctx, page.CaptureScreenshot, page.CaptureScreenshotParams{})
	b.must(err)
	picture, err := png.Decode(bytes.NewReader(shot.Data))
	b.must(err)
	left, right, y := edge("left"), edge("right"), edge("top")+2
	y += int(b.number("parseInt(getComputedStyle($(%q)).borderRadius)", selector)) // clear of a rounded corner
	for i, x := range []int{left + 2, right - 2} {
		_, side, _, _ := picture.At(x, y).RGBA()
		_, ground, _, _ := picture.At(left+40, y).RGBA()
		sides[i] = max(side, ground)-min(side, ground) > 0x5000 // more than a lit cell differs
	}
	return sides
}

func TestWhatScrollsSidewaysShowsIt(t *testing.T) {
	t.Parallel()
	source := t.TempDir()
	if err := os.CopyFS(source, fstest.MapFS{
		"content/games/wide.yaml": {Data: []byte("piles: 1..2015\nmax_moves: 1")},
		"content/index.md": {Data: []byte("# Wide\n\n```figure\nkind: replay\ngame: wide\nshow: binary\nafter: 1\n```\n\n" +
			"```\na line that is a good deal too long for a phone\n```\n\n| Narrow |\n|---|\n| 1 |\n")},
	}); err != nil {
		t.Fatal(err)
	}
	for _, scheme := range []string{"light", "dark"} {
		b := openAt(t, publish(t, source).home, "index.html")
		b.do(chromedp.EmulateViewport(320, 640, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Reload())
		b.eval("$('.panel .columns').style.minWidth = '300px'") // as with larger type
		b.emulate("", "prefers-color-scheme", scheme)
		check := func(box string, want [2]bool) {
			if got := b.shaded(box); got != want {
				t.Errorf("%s, %s: left and right are shaded %v, not %v", box, scheme, got, want)
			}
		}
		check("article > .scroll", [2]bool{false, false})
		// However little is cut off.
		b.eval("$('article > .scroll table').style.width = 'calc(100%% + 6px)'")
		check("article > .scroll", [2]bool{false, true})
		for _, box := range []string{"figure .scroll", "pre"} {
			check(box, [2]bool{false, true})
			x, y := b.point(box, 0.9, 0.6)
			b.drag(x, y, -240, 0)
			check(box, [2]bool{true, false})
		}
	}
}
