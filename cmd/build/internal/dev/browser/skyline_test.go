package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	film       = ".kind-skyline:has(.film)"
	filmMove   = "Number($('" + film + " input').value)"
	filmCursor = "Math.abs($('" + film + " .thumb').getBoundingClientRect().x - $('" + film + " .cursor').getBoundingClientRect().x) < 2"
)

func TestTheSkylineFollowsAFingerAndKeepsItsMove(t *testing.T) {
	t.Parallel()
	b := open(t, "skyline.html").onAPhone()
	b.livePlot(film)
	start := b.eval("$(%q).getAttribute('d')", film+" .film .is")
	x, y := b.point(film+part("glance"), 0.1, 0.5)
	b.drag(x, y, 0.4*b.number("$('.glance').offsetWidth"), 4)
	b.until("Math.abs("+filmMove+" - 1888) < 20 && "+filmCursor, "true")
	b.says(film+part("readings"), "16% left")

	b.keys(film+part("move"), kb.End+kb.ArrowLeft)
	b.says(film+part("readings"), "not 0")
	b.do(chromedp.Reload())
	b.says(film+part("sentence"), "Move 3,775.")
	b.touch(film + part("next"))
	b.says(film+part("sentence"), "and wins.")
	b.until("$('"+film+" input').ariaValueText", "Move 3,776: measure M 0% left piles p 0 stones n 0 nim-sum 0")

	// The script draws the start just as the build did.
	b.keys(film+part("move"), kb.Home)
	b.says(film+part("readings"), "2,031,120")
	if now := b.eval("$(%q).getAttribute('d')", film+" .film .is"); len(now) != len(start) || now[:200] != start[:200] {
		t.Errorf("the start was drawn as %.200s, and now is %.200s", start, now)
	}
}

func TestTheSkylinePlaysOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	b := open(t, "skyline.html")
	b.livePlot(film)
	b.until(filmMove+" + '.' + $('.is-playing')", "0.null")
	b.click(film + part("play"))
	b.until(filmMove+" > 100 && "+filmCursor, "true")
	b.click(film + part("play"))
	b.says(film+part("sentence"), "Move "+b.eval("$(%q).textContent", film+part("count"))+".")

	// It stops at the end, and Play then starts it from the beginning.
	b.keys(film+part("move"), kb.End+kb.ArrowLeft)
	b.click(film + part("play"))
	b.says(film+part("sentence"), "and wins.")
	b.click(film + part("play"))
	b.until(filmMove+" < 3000", "true")
}

func TestAGlimpseGivesNoWinnerAway(t *testing.T) {
	t.Parallel()
	b := open(t, "skyline.html")
	b.says(".glimpse", "a number of 171 digits")
	b.until(`/Alpha|Beta|nim-sum|\bM\b/.test($('.glimpse').textContent)`, "false")
}

func TestBothBoardsFollowAReplayOfHalves(t *testing.T) {
	t.Parallel()
	b := open(t, "skyline.html")
	b.click(".kind-replay" + part("next"))
	b.until(`[...document.querySelectorAll('.panel .two-boards .board')].map((board) => board.querySelectorAll('.stone, svg').length) + '.'`, "10,5.")
	b.until(`$('.kind-replay .sentence .measure')`, "null")
}
