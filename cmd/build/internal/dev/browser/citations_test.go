package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func cites(what string) string { return `a.citation[href*="` + what + `:"]` }

func (b *tab) hover(selector string) {
	b.Helper()
	x, y := b.point(selector, 0.5, 0.5)
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
}

const cardInView = `((r) => r.left >= 0 && r.top >= 0 && r.right <= innerWidth && r.bottom <= innerHeight)($('.cited').getBoundingClientRect())`

func TestPointingAtACitationShowsAnotherPagesStatement(t *testing.T) {
	t.Parallel()
	b := open(t, "citing.html")
	b.hover(cites("theorem"))
	b.says(".cited", "Theorem 1. Copying wins")
	b.until("$('.cited .katex-mathml').offsetWidth + ' ' + $('.cited p a').href", "1 "+b.home+"notes/rules.txt")
	b.hover(cites("figure"))
	b.until("$('.cited img').naturalWidth > 0", "true")
	b.hover("h1")
	b.until("$('.cited')", "null")

	b.click(cites("equation"))
	b.until("$(':target annotation').textContent", `M = 2^p \cdot n`)
}

func TestFocusingACitationShowsAStillCopy(t *testing.T) {
	t.Parallel()
	b := open(t, "notes/results.html")
	b.keys(cites("equation"), kb.Tab)
	b.says(".cited", "An opening.")
	b.until("$('.cited .strip').checkVisibility() + ' ' + $('.cited > div button, .cited [id]') + ' ' + "+cardInView, "true null true")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.until("$('.cited')", "null")
}

func TestTappingACitationShowsItAndTheWayOn(t *testing.T) {
	t.Parallel()
	for page, within := range map[string]string{"citing.html": "", "offline.html#citing.html": `[id="citing.html"] `} {
		b := open(t, page)
		b.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Reload())
		address := b.eval("location.hash")
		b.do(chromedp.TapXY(b.point(within+cites("equation"), 0.5, 0.5)))
		b.until("$('.cited annotation').textContent + "+cardInView+" + location.hash + '.'", `\tag{1}true`+address+".")
		b.do(chromedp.TapXY(b.point(within+"h1", 0.9, 0.5)))
		b.until("$('.cited')", "null")
		b.do(chromedp.TapXY(b.point(within+cites("theorem"), 0.5, 0.5)))
		b.do(chromedp.TapXY(b.point(".cited > a", 0.5, 0.5)))
		b.until("$(':target .label').innerText + $('.cited')", "Theorem 1. Copying winsnull")
	}
}

func TestATallFigureSaysThatItScrollsAndTakesTheKeys(t *testing.T) {
	t.Parallel()
	b := open(t, "notes/results.html")
	b.do(chromedp.EmulateViewport(360, 400))
	b.keys(cites("equation"), kb.Tab)
	b.says(".cited", "Scroll for more")
	place := b.eval("scrollY")
	b.do(chromedp.KeyEvent(strings.Repeat(kb.PageDown, 30)))
	b.until("$('.cited .more').hidden + ' ' + scrollY + '.'", "true "+place+".")
}

func TestScrollForMoreScrollsAndDoesNotLeave(t *testing.T) {
	t.Parallel()
	b := openAt(t, serve(t, edition(t, "See [Lemma](#lemma:long).\n\n> [!LEMMA] Long\n"+strings.Repeat("> Words.\n>\n", 40))).URL+"/nim/", "").onAPhone()
	b.touch(".citation")
	b.touch(".cited .more")
	b.until("($('.cited > div').scrollTop > 0) + location.hash + '.'", "true.")
}
