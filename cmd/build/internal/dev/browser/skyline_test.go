package browser

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	film     = ".kind-skyline:has(.film)"
	filmMove = "Number($('" + film + " input').value)"
	filmLine = "$('" + film + " .screen .is').getAttribute('d')"
	// insetShare is how much of the inset the piles cover.
	insetShare = "(({width, height}) => width * height)($('.inset .is').getBBox()) / (({width, height}) => width * height)($('.inset svg').viewBox.baseVal)"
)

func TestThePlotScrubsTheSkylineWhichKeepsItsMove(t *testing.T) {
	t.Parallel()
	b := open(t, "index.html").onAPhone()
	b.emulate("", "prefers-reduced-motion", "reduce") // This comes first, or the film would start by itself.
	b.do(chromedp.Navigate(b.home + "skyline.html"))
	b.says(film+part("stones"), "2,031,120 stones")
	b.says(film+" .stills", "digits; 16% of M is left")
	resting := b.eval(filmLine)
	b.keys(film+part("move"), kb.ArrowRight+kb.ArrowLeft)
	if now := b.eval(filmLine); len(now) != len(resting) || now[:200] != resting[:200] {
		t.Errorf("the build drew %.200s, and the script draws %.200s", resting, now)
	}

	x, y := b.point(film+part("rail"), 0.1, 0.5)
	b.drag(x, y, 0.4*b.number("$('.rail').offsetWidth"), 4)
	b.until("Math.abs("+filmMove+" - 1888) < 20", "true")
	b.says(film+part("stones"), "digits")

	b.do(chromedp.KeyEvent(kb.End + kb.ArrowLeft)) // The drag has left the keys with the film.
	b.until("$('"+film+" input').ariaValueText", "0.000049%")
	b.do(chromedp.Reload())
	b.says(film+" .sentence", "Move 3,775 of 3,776.")
	b.touch(film + part("next"))
	b.says(film+part("result"), "takes the last stone.")
	b.until("$('"+film+" input').ariaValueText", "Move 3,776. 0 stones; 0% of M is left.")
}

func TestAMouseThatLeavesTheScrubberKeepsHoldOfIt(t *testing.T) {
	t.Parallel()
	b := open(t, "skyline.html")
	x, y := b.point(film+part("rail"), 0.8, 0.5)
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, x, y, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x+20, y, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, 1190, y+90, chromedp.ButtonLeft))
	b.until(filmMove, "3776")
}

func TestTheSkylineFitsAPhoneEitherWayUp(t *testing.T) {
	t.Parallel()
	b := open(t, "skyline.html")
	for _, size := range [][2]int64{{390, 720}, {360, 660}, {844, 340}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		b.keys(film+part("move"), kb.End+kb.ArrowLeft+kb.ArrowLeft)
		b.until("$('.film').offsetHeight <= innerHeight && parseFloat(getComputedStyle($('.long-count')).fontSize) >= 12", "true")
	}
}

func TestTheSkylinePlaysOnceItIsSeenAndTellsTheEnding(t *testing.T) {
	t.Parallel()
	b := open(t, "skyline.html")
	b.point(film, 0, 0)
	b.until(filmMove+" > 100", "true")
	b.click(film + part("play"))
	b.says(film+part("sentence"), " from pile ")
	paused := b.eval(filmMove)
	b.do(chromedp.Reload())
	b.point(film, 0, 0)
	b.until("new Promise((resolve) => setTimeout(resolve, 200)).then(() => "+filmMove+" + '.' + $('.is-playing'))", paused+".null")

	// The whole outline stays as it was, and only the inset magnifies.
	const outline = "$('.screen .was').getAttribute('d') + $('.screen svg').getAttribute('viewBox')"
	whole := b.eval(outline)
	b.click(film + part("ending"))
	for _, move := range []string{"3,768", "3,769"} {
		b.until("/^Move "+move+" of 3,776. (Alpha|Beta) takes/.test($('.deck .sentence').innerText)", "true")
	}
	b.until(insetShare+" > 0.1", "true")
	b.until(outline, whole)

	// It stops at the end, and Play then starts it from the beginning.
	b.keys(film+part("move"), kb.End+kb.ArrowLeft)
	b.click(film + part("play"))
	b.says(film+part("sentence"), "and wins.")
	b.click(film + part("play"))
	b.until(filmMove+" < 3000", "true")
}

func TestOnAGamesPageTheSkylineAndThePlotShowOneMove(t *testing.T) {
	t.Parallel()
	b := open(t, "games/big.html")
	b.keys(film+part("move"), kb.End+kb.ArrowLeft)
	b.says(theReplay+part("sentence"), "Move 3,775.")
	b.keys(theReplay+part("move"), kb.Home+kb.ArrowRight)
	b.says(film+part("count"), "Move 1 of")

	// Whichever was started last leads.
	b.click(theReplay + part("play"))
	b.click(film + part("ending"))
	b.says(theReplay+part("play"), "Play")
	b.until(filmMove+" > 3765 && $('"+theReplay+" input').value > 3765", "true")
}

func TestAGlimpseGivesNoWinnerAway(t *testing.T) {
	t.Parallel()
	b := open(t, "skyline.html")
	b.says(".glimpse", "a number of 171 digits")
	b.says(".kind-runaway", "After 50 moves\t66,435,091,005,440")
	b.until("$('.lens').querySelectorAll('circle:not(.glass)').length", "21")
	b.until(`/Alpha|Beta|nim-sum|\bM\b/.test($('.glimpse').textContent + $('.kind-runaway').textContent)`, "false")
}

func TestBothBoardsFollowAReplayOfHalves(t *testing.T) {
	t.Parallel()
	b := open(t, "skyline.html")
	const stones = `[...document.querySelectorAll('.panel .two-boards .board')].map((board) => board.querySelectorAll('.stone, svg').length) + '.'`
	b.until(stones, "10,5.") // It rests just after the first explosion.
	b.click(".kind-replay" + part("back"))
	b.until(stones, "6,6.")
	b.until(`$('.kind-replay .sentence .measure')`, "null")
}
