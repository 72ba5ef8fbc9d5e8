package browser

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestReplayPicturesFollowOneAnother(t *testing.T) {
	t.Parallel()
	b := open(t, "games/opening.html")
	still := b.eval("$('.views').innerHTML")
	b.click(part("next"))
	b.click(part("next"))
	b.says(part("sentence"), "Move 2. Beta takes 1 stone from pile 2. It explodes, and the other piles double. M falls by 23 × 1 = 8, to 32.")
	b.piles("", "2, 0, 6")
	b.says(part("bars"), "M = 32")
	b.says(".columns .sum", "nim-sum = 4")

	b.keys(part("move"), kb.Home)
	if b.eval("$('.views').innerHTML") != still {
		t.Error("the start looks different from the picture that the build drew")
	}
	b.click(part("play"))
	b.says(part("count"), "2")
	b.says(part("play"), "Play")
}

func TestScrubbingABigGame(t *testing.T) {
	t.Parallel()
	b := open(t, "games/big.html")
	b.keys(theReplay+part("move"), kb.End+kb.ArrowLeft+kb.ArrowLeft)
	b.says(theReplay+part("sentence"), "Move 3,774.")
	b.says(".board", "2 piles")
	b.do(chromedp.MouseClickXY(b.point(theReplay+part("move"), 0, 0.5)))
	b.says(theReplay+part("sentence"), "The start.")

	plot := b.livePlot("")
	b.do(chromedp.MouseClickXY(b.point(plot, 0.5, 0.3)))
	b.until(fmt.Sprintf("Math.abs($(%q).value - 1800) < 100", theReplay+part("move")), "true")

	b.keys(plot, "+++++")
	b.keys(theReplay+part("move"), kb.Home)
	b.keys(plot, kb.ArrowRight)
	b.says(theReplay+part("sentence"), "Move 1.")
}

func TestTooltipsAndZoom(t *testing.T) {
	t.Parallel()
	b := open(t, "big.html")
	height := b.eval("$('.plot').offsetHeight + ' ' + document.body.scrollHeight")
	plot := b.livePlot("")
	if live := b.eval("$('.plot').offsetHeight + ' ' + document.body.scrollHeight"); live != height {
		t.Errorf("the page shifted from %s to %s", height, live)
	}
	x, y := b.point(plot, 0.5, 0.3)
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
	b.says(part("spoken"), "M falls by exactly 2")

	// Thinned, the plot goes from the start to move 16. Zoomed in, it has every move.
	b.keys(plot, kb.Home+kb.ArrowRight)
	b.says(part("spoken"), "Move 16.")
	b.keys(plot, kb.Home+"++++"+kb.Home+kb.ArrowRight)
	b.says(part("spoken"), "Move 1. Alpha takes 2,015 stones from pile 2015. It explodes, and the other piles double. M falls by exactly 22015 × 2,015")
	b.keys(plot, strings.Repeat("-", 12)+kb.End)
	b.says(part("spoken"), "and wins.")
	b.until(fmt.Sprintf("$(%q).textContent", part("spoken")), "Stones on the table: 0.")
}

func TestPlotsFollowTheColourSchemeAndPrintLight(t *testing.T) {
	t.Parallel()
	b := open(t, "big.html")
	b.livePlot("")
	const line, paper = `getComputedStyle($('.live [stroke="var(--measure)"]')).stroke`, "getComputedStyle(document.body).backgroundColor"
	b.until(line, "rgb(6, 107, 91)")
	b.emulate("", "prefers-color-scheme", "dark")
	b.until(line, "rgb(85, 209, 182)")
	b.emulate("print", "prefers-color-scheme", "dark")
	b.until(paper+" + getComputedStyle($('.still .lines [stroke-width=\"2\"]')).stroke + $('.still').checkVisibility()", "rgb(255, 255, 255)rgb(6, 107, 91)true")
}

func TestMotionCanBeReduced(t *testing.T) {
	t.Parallel()
	b := open(t, "games/opening.html")
	b.keys(part("move"), kb.End)
	b.until("getComputedStyle($('.heap .burst')).animationName", "burst")
	b.emulate("", "prefers-reduced-motion", "reduce")
	b.until("[...document.querySelectorAll('figure *')].every((e) => getComputedStyle(e).animationName === 'none')", "true")
}

func TestMotionWaitsForTheReader(t *testing.T) {
	t.Parallel()
	const moving = "[...document.querySelectorAll('body *')].filter((e) => getComputedStyle(e).animationName !== 'none').length"
	// Just after an explosion, in piles that are tall enough to be drawn as bars.
	source := t.TempDir()
	err := os.CopyFS(source, fstest.MapFS{
		"content/games/tall.yaml": {Data: []byte("piles: 1, 40, 50\nmoves: [{pile: 1, take: 1}]")},
		"content/index.md": {Data: []byte("# Tall\n\n```figure\nkind: board\ngame: tall\nafter: 1\n```\n\n" +
			"```figure\nkind: replay\ngame: tall\nafter: 1\n```\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	b := openAt(t, publish(t, source).home, "index.html")
	b.until("$('.kind-board .tower .new') !== null", "true")
	if count := b.eval(moving); count != "0" {
		t.Errorf("%s parts of tall piles move on load", count)
	}
	b.keys(part("move"), kb.Home+kb.ArrowRight)
	b.until("getComputedStyle($('.panel .tower .new')).animationName", "grow")

	for _, page := range []string{"figures.html", "play.html", "games/opening.html"} {
		if count := open(t, page).eval(moving); count != "0" {
			t.Errorf("%s parts of %s move on load", count, page)
		}
	}
}

func TestFindingTheBase(t *testing.T) {
	t.Parallel()
	b := open(t, "figures.html")
	b.keys(part("base"), strings.Repeat(kb.ArrowRight, 9))
	b.says(part("value"), "1.95")
	b.says(part("verdict"), "fails to fall on 2 moves (1, 7).")
	b.until("document.querySelectorAll('.trial .fails').length", "2")
	b.keys(part("base"), kb.ArrowRight)
	b.says(part("verdict"), "falls on every move of this game. It does in every game")
}

func TestTheQuizAndExercisesHideTheirAnswers(t *testing.T) {
	t.Parallel()
	b := open(t, "index.html")
	if b.eval("/Right\\.|Not this one/.test($('.quiz').innerText)") != "false" {
		t.Error("the answer is spoiled")
	}
	b.click(".quiz details:nth-child(1) summary")
	b.says(".quiz details:nth-child(1)", "Not this one.")
	b.keys(".quiz details:nth-child(2) summary", kb.Enter)
	b.says(".quiz details:nth-child(2)", "Right.")

	b.until("$('.digits').checkVisibility() || $('.kind-exercise details p').checkVisibility()", "false")
	b.click(".kind-digits summary")
	b.until("$('.digits').innerText.replaceAll(' ', '') === String(2014n * 2n ** 2015n + 1n)", "true")
	b.click(".kind-exercise summary")
	b.says(".kind-exercise", "It comes to 96.")
}
