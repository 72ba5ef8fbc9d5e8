package browser

import (
	"bytes"
	"image/png"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const (
	wideSite   = "testdata/layout/wide"
	hebrewSite = "testdata/layout/hebrew"

	phoneWidth = 375
	a4Width    = 672 // between the margins
)

// openAtWidth opens a page, and waits for its fonts.
func openAtWidth(t *testing.T, source, name string, width int64) *tab {
	t.Helper()
	b := openAt(t, publish(t, source).home, name)
	b.do(chromedp.EmulateViewport(width, 800))
	b.eval("(document.body.offsetHeight, document.fonts.ready)")
	return b
}

// none fails if an element meets a condition, or if there are no such elements at all.
// In the condition, e is the element, box gives an element's rectangle, and ink those of its text, in the source's order.
func (b *tab) none(selector, condition, complaint string) {
	b.Helper()
	found := b.eval(`(() => {
		const box = (e) => e.getBoundingClientRect();
		const ink = (e) => {
			if (e.matches?.('.katex-mathml, .vlist-s')) return [];
			if (e.nodeType !== Node.TEXT_NODE) return [...e.childNodes].flatMap(ink);
			return [...e.data.matchAll(/\S/g)].map(({index}) => {
				const range = new Range();
				range.setStart(e, index);
				range.setEnd(e, index + 1);
				return box(range);
			});
		};
		const all = [...document.querySelectorAll(%q)];
		if (!all.length) throw new Error('nothing matches');
		return all.filter((e) => %s).map((e) => (e.querySelector('annotation') ?? e).textContent.slice(0, 60)).join('\n');
	})()`, selector, condition)
	if found != "" {
		b.Errorf("%s %s:\n%s", selector, complaint, found)
	}
}

func (b *tab) pageFits() {
	b.Helper()
	b.none("html", "e.scrollWidth > e.clientWidth", "scrolls sideways")
}

func (b *tab) formulasAreWhole() {
	b.Helper()
	b.pageFits()
	b.none(".katex", "ink(e).some((r) => r.left < box(e.closest('article')).left - 1 || r.right > box(e.closest('article')).right + 1)",
		"leaves the column")
	b.none(".katex-display", "e.scrollWidth > e.clientWidth", "scrolls, or is cut off")
}

func (b *tab) tagsAreClear() {
	b.Helper()
	b.none(".katex-html:has(.katex-tag)", `[...e.querySelectorAll('.katex-base')].flatMap(ink).some((r) =>
		ink(e.lastChild).some((t) => r.right > t.left && r.left < t.right && r.bottom > t.top + 4 && r.top < t.bottom - 4))`,
		"is drawn over by its tag")
}

func (b *tab) reloadWithoutScripts() {
	b.Helper()
	disable := func(off bool) {
		_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: off})
		b.must(err)
	}
	disable(true)
	b.do(chromedp.Reload())
	disable(false) // for the test's own
	b.eval("(document.body.offsetHeight, document.fonts.ready)")
	b.none("html", "e.querySelector('.rigid')", "ran its script")
}

func TestLongFormulasWrapOnAPhone(t *testing.T) {
	t.Parallel()
	b := openAtWidth(t, wideSite, "index.html", phoneWidth)
	b.formulasAreWhole()
	b.reloadWithoutScripts()
	b.formulasAreWhole()
	b.none(".msupsub", "Math.abs(box(e).left - box(e.previousSibling).right) > 2", "is parted from its base")
	b.none("p:has(.katex):not(:has(.katex-display))", "ink(e).at(-1).left < ink(e).at(-2).left", "has its last stop on a line of its own")
	b.none("li .unbroken:last-of-type", "box(e).height > 40", "is broken, though it fits on a line")
}

func TestTagsHaveRoomOfTheirOwn(t *testing.T) {
	t.Parallel()
	for _, width := range []int64{320, phoneWidth, 500, 1200} {
		b := openAtWidth(t, wideSite, "tags.html", width)
		b.formulasAreWhole()
		b.tagsAreClear()
		b.none(".katex-html:has(.mtable):has(.katex-tag .text)",
			"Math.abs(ink(e.firstChild)[0].bottom - ink(e.lastChild)[0].bottom) > 3", "has tags that are not level with its rows")
	}
}

func TestWhatCannotWrapScrollsByItself(t *testing.T) {
	t.Parallel()
	b := openAtWidth(t, wideSite, "rigid.html", phoneWidth)
	b.pageFits()
	b.tagsAreClear()
	b.until("[...document.querySelectorAll('.katex-display, li .katex')].every((e) => e.hasAttribute('tabindex'))", "true")
	b.none(".katex-display, li .katex", "ink(e)[0].left < box(e).left", "starts out of reach")
	b.none(".katex-display, li .katex", "(e.scrollLeft = 1e4, ink(e).some((r) => r.right > box(e).right + 1))", "does not scroll to its end")
	b.reloadWithoutScripts()
	b.pageFits()
}

func TestFormulasAreWholeOnPaper(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"index.html", "tags.html", "rigid.html", "offline.html"} {
		t.Run(name, func(t *testing.T) {
			b := openAtWidth(t, wideSite, name, a4Width)
			b.onPaper()
			b.formulasAreWhole()
			if name == "index.html" {
				b.none(".katex", "parseFloat(getComputedStyle(e).fontSize) < 1.09 * parseFloat(getComputedStyle(document.body).fontSize)", "shrinks, though it can wrap")
			} else {
				b.tagsAreClear()
			}
		})
	}
}

func TestMathematicsKeepsItsOrderInARightToLeftPage(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"index.html", "offline.html"} {
		t.Run(name, func(t *testing.T) {
			b := openAtWidth(t, hebrewSite, name, 1200)
			const chapter, backwards = "article:first-child ", "ink(e).some((r, i, all) => i && r.left < all[i - 1].left)"
			b.none(chapter+"> :is(h1, p, ul):not(:has(.katex-display))", "ink(e)[0].left < ink(e).at(-1).left", "runs from left to right")
			b.none(chapter+":is(.callout, figcaption)", "getComputedStyle(e).direction !== 'rtl'", "runs from left to right")
			b.none(".callout", "getComputedStyle(e).borderRightWidth !== '3px'", "has no rule on its right")
			for _, part := range []string{".katex", "code", ".panel .columns tbody tr", ".moves thead tr"} {
				b.none(chapter+part, backwards, "is out of order")
			}
			b.none(chapter+"> p", `((digits) => digits.some((r, i) => i && r.left < digits[i - 1].left))(
				ink(e).filter((_, i) => !e.querySelector('.katex') && /\d/.test(e.textContent.replace(/\s/g, '')[i])))`,
				"has its numbers out of order")
			b.none(chapter+".panel .board", "box(e.firstChild).left > box(e.lastChild).left", "has its first pile on the right")
			b.none(chapter+".plot", "getComputedStyle(e).direction !== 'ltr'", "is mirrored")
			b.do(chromedp.EmulateViewport(phoneWidth, 800))
			b.until("document.documentElement.scrollWidth <= innerWidth", "true")
		})
	}
}

func TestATransparentDiagramShowsInTheDark(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"pictures.html", "offline.html#pictures.html"} {
		b := openAtWidth(t, wideSite, name, phoneWidth)
		b.emulate("", "prefers-color-scheme", "dark")
		lineX, lineY := b.point("article img", 35.0/120, 0.5)
		shot, err := chromedp.Call(b.ctx, page.CaptureScreenshot, page.CaptureScreenshotParams{})
		b.must(err)
		picture, err := png.Decode(bytes.NewReader(shot.Data))
		b.must(err)
		_, line, _, _ := picture.At(int(lineX), int(lineY)).RGBA()
		_, ground, _, _ := picture.At(int(lineX)+25, int(lineY)).RGBA()
		if line > 0x2000 || ground < 0xe000 {
			t.Errorf("%s: the line has brightness %#x and its ground %#x; want dark on light", name, line, ground)
		}
	}
}

func TestAnExponentStaysWithItsBase(t *testing.T) {
	t.Parallel()
	b := open(t, "games/big.html")
	b.do(chromedp.EmulateViewport(390, 720))
	b.until(`((slider, sentence) => Array.from({length: 40}, (_, i) => {
		slider.value = 90 * i + 31;
		slider.dispatchEvent(new Event('input'));
		return [...sentence.querySelectorAll('.power')].filter((power) => {
			const base = new Range();
			base.setStart(power.previousSibling, power.previousSibling.length - 1);
			base.setEndBefore(power);
			return [...power.getClientRects()].at(-1).left < base.getClientRects()[0].left;
		}).length;
	}).reduce((a, b) => a + b))($('.kind-replay input'), $('.kind-replay .sentence')) === 0`, "true")
}

func TestAListKeepsItsNumbersWithoutScripts(t *testing.T) {
	t.Parallel()
	b := openAt(t, serve(t, edition(t, "1. So $n$.\n2. Then.")).URL+"/nim/", "")
	b.reloadWithoutScripts()
	b.none("article li", "getComputedStyle(e).overflowX !== 'visible'", "clips its own number")
}
