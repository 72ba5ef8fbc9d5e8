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
	// greenShare is how much of the picture the piles cover.
	greenShare = "(({width, height}) => width * height)($('.screen .is').getBBox()) / (({width, height}) => width * height)($('.screen svg').viewBox.baseVal)"
)

func TestThePlotScrubsTheSkylineWhichKeepsItsMove(t *testing.T) {
	t.Parallel()
	b := open(t, "skyline.html").onAPhone()
	b.says(film+" .readings", "100% left")
	resting := b.eval(filmLine)
	b.keys(film+part("move"), kb.ArrowRight+kb.ArrowLeft)
	if now := b.eval(filmLine); len(now) != len(resting) || now[:200] != resting[:200] {
		t.Errorf("the build drew %.200s, and the script draws %.200s", resting, now)
	}

	x, y := b.point(film+part("rail"), 0.1, 0.5)
	b.drag(x, y, 0.4*b.number("$('.rail').offsetWidth"), 4)
	b.until("Math.abs("+filmMove+" - 1888) < 20", "true")
	b.says(film+part("readings"), "% left")

	b.keys(film+part("move"), kb.End+kb.ArrowLeft)
	b.says(film+part("readings"), "0.000049%")
	b.do(chromedp.Reload())
	b.says(film+" .sentence", "Move 3,775 of 3,776.")
	b.touch(film + part("next"))
	b.says(film+part("result"), "takes the last stone.")
	b.until("$('"+film+" input').ariaValueText", "Move 3,776: measure M 0% left piles p 0 stones n 0 nim-sum 0")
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

func TestTheSkylinePlaysOnlyWhenAskedAndShowsTheEnding(t *testing.T) {
	t.Parallel()
	b := open(t, "skyline.html")
	b.point(film, 0, 0)
	b.until(filmMove+" + '.' + $('.is-playing')", "0.null")
	b.click(film + part("play"))
	b.until(filmMove+" > 100 && "+filmMove+" < 956", "true")
	b.click(film + part("play"))
	b.says(film+part("sentence"), " from pile ")

	b.click(film + part("ending"))
	b.until(filmMove+" >= 3764 && "+greenShare+" > 0.1", "true")
	b.says(film+part("ends"), "Zoomed in on what move")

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
