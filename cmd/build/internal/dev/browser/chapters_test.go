package browser

import (
	"fmt"
	"net/url"
	"testing"

	"github.com/chromedp/chromedp"
)

// inSight is the ids of the chapters that the one-file copy shows.
const inSight = `[...document.querySelectorAll('main > article')].filter((e) => e.firstElementChild.checkVisibility()).map((e) => e.id)`

func (b *tab) showsOnly(chapter string) {
	b.Helper()
	b.until("'[' + "+inSight+" + ']'", "["+chapter+"]")
}

// turnTo opens a chapter of the one-file copy from its menu.
func (b *tab) turnTo(chapter string) {
	b.Helper()
	b.eval("$('.masthead details')?.setAttribute('open', '')")
	b.click(fmt.Sprintf(`.masthead nav a[href="#%s" i]`, url.PathEscape(chapter)))
	b.showsOnly(chapter)
	b.eval("new Promise(requestAnimationFrame)")
}

func TestTheOfflineCopyShowsAChapterAtATime(t *testing.T) {
	t.Parallel()
	const current = `decodeURIComponent($('[aria-current]').hash) + ' ' + $('[aria-current]').ariaCurrent`
	b := open(t, "offline.html")
	b.showsOnly("index.html")
	b.until("$('.stillness').checkVisibility()", "false")
	b.turnTo("figures.html")
	b.until(current+" + ' ' + scrollY + ' ' + document.activeElement.id", "#figures.html page 0 figures.html")
	title := open(t, "figures.html").eval("document.title")
	b.do(chromedp.Reload())
	b.until("document.title", title)

	b.point(`.shown [rel="next"]`, 0, 0)
	place, next := b.eval("scrollY"), b.eval(`$('.shown').nextElementSibling.id`)
	b.click(`.shown [rel="next"]`)
	b.showsOnly(next)
	b.back()
	b.showsOnly("figures.html")
	b.until("Math.abs(scrollY - "+place+") < 2 && scrollY > 0", "true")
	b.do(chromedp.Reload())
	b.showsOnly("figures.html")
	b.until("Math.abs(scrollY - "+place+") < 50", "true")

	b.turnTo("games/index.html")
	b.click(`.gallery a[href="#games/tiny.html"]`)
	b.showsOnly("games/tiny.html")
	b.until(current, "#games/index.html true")
	b.livePlot(".shown")
	b.keys(".skip", "\r")
	b.until("location.hash", "page:main")
	b.do(chromedp.Reload())
	b.showsOnly("games/tiny.html")
	b.click(".masthead .name")
	b.showsOnly("index.html")
}

func TestAnAddressOpensTheChapterThatHoldsItsTarget(t *testing.T) {
	t.Parallel()
	const inView = `((box) => box.height > 0 && box.top > -1 && box.top < innerHeight)($(%q).getBoundingClientRect())`
	b := open(t, "offline.html#citing.html")
	b.click(".shown " + cites("theorem"))
	b.showsOnly("notes/results.html")
	b.until(fmt.Sprintf(inView, ":target"), "true")

	b = open(t, "offline.html#piles=6+7&first=you&on=play.html")
	b.showsOnly("play.html")
	b.piles(".shown .kind-play", "6, 7")
	b.until(fmt.Sprintf(inView, ".shown .kind-play"), "true")
	open(t, "offline.html#piles=6+7").piles(".shown .kind-play", "6, 7")
	open(t, "offline.html#100%").showsOnly("index.html")
}

// A link to some words makes the browser search as Find does.
func TestFindReachesEveryChapter(t *testing.T) {
	t.Parallel()
	b := open(t, "offline.html")
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.home+"offline.html#:~:text=Start%20the%20big%20game"))
	b.showsOnly("play.html")
	b.until("location.hash + ' ' + $('[aria-current]').hash", "#play.html #play.html")
	b.inView(`.shown a[href^="#piles"]`)

	b.eval(`$('[id="big.html"]').dispatchEvent(new Event('beforematch', {bubbles: true}))`)
	b.showsOnly("big.html")
	b.back()
	b.showsOnly("index.html")
}

func TestFindUnfoldsItsMatchInAnotherChapter(t *testing.T) {
	t.Parallel()
	b := open(t, "offline.html#:~:text=is%20five%3B%20press")
	b.showsOnly("notes/markdown.html")
	b.until("$('details.typed').open", "true")
	b.inView("details.typed kbd")
}

func TestWhereFindCannotReachTheOfflineCopyIsOneScroll(t *testing.T) {
	t.Parallel()
	b := open(t, "offline.html#piles=6+7&on=play.html")
	b.beforeScripts("delete HTMLElement.prototype.onbeforematch")
	b.do(chromedp.Reload())
	b.none("main > article h1", "!e.checkVisibility()", "is hidden")
	b.none(".stillness", "e.checkVisibility()", "says that nothing is live")
	b.piles(`[id="play.html"]`, "6, 7")
}

func TestWideFormulasAreMeasuredWhenTheirChapterOpens(t *testing.T) {
	t.Parallel()
	b := openAtWidth(t, wideSite, "offline.html", phoneWidth)
	b.turnTo("rigid.html")
	b.none(".shown .katex-display", "!e.hasAttribute('tabindex')", "cannot be scrolled by keyboard")
	b.pageFits()
}

func TestWithoutScriptsTheOfflineCopyIsOneScroll(t *testing.T) {
	t.Parallel()
	b := open(t, "offline.html")
	b.reloadWithoutScripts()
	b.none("main > article", `!e.checkVisibility() || !e.querySelector('a[href="#page:contents"]').checkVisibility()`, "has no way to the contents")
	b.none("main > article:not(.screen-only):has(+ :not(.screen-only, .answers))",
		`decodeURIComponent(e.querySelector('[rel="next"]').hash) !== '#' + e.nextElementSibling.id`, "does not lead on")
	b.says(".stillness", "Save on this device")
	b.none(`a[href^="#"]:not([href="#"])`, "!document.getElementById(e.hash.slice(1)) && !document.getElementById(decodeURIComponent(e.hash.slice(1)))", "leads nowhere")
}

func TestAMissingPageLeadsHome(t *testing.T) {
	t.Parallel()
	for _, path := range []string{"/", "/repo/"} {
		origin := serveUnder(t, path, publish(t, testSite).files).URL
		for _, missing := range []string{"gone.html", "games/gone.html", "far/away/"} {
			b := openAt(t, origin, path+missing)
			b.until("$('[data-climb]')", "null")
			b.click("main [data-home]")
			b.until("location.pathname + '.'", path+".")
			b.until("$('.kind-play').tagName", "FIGURE")
		}

		// Without a script nothing says where home is, so no link may pretend to know.
		b := openAt(t, origin, path+"games/gone.html")
		b.reloadWithoutScripts()
		b.says("main", "shorten the address")
		b.until("$('a[href]')", "null")
	}
}
