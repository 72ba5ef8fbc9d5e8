package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestTheNimSumByHand(t *testing.T) {
	t.Parallel()
	b, figure := open(t, "figures.html"), ".kind-binary .panel"
	b.keys(figure+part("piles"), "1 2 7")
	b.says(figure+part("advice"), "Take 4 from that pile (pile 3), leaving 3")
	b.click(figure + part("double"))
	b.says(figure+" .sum", "nim-sum = 8")
	b.click(figure + part("win"))
	b.says(figure+part("advice"), "Every column is even")
	b.click(figure + ` [data-pile="0"] td:last-child`)
	b.until(fmt.Sprintf("$(%q).value", figure+part("piles")), "3, 4, 6")
	b.until(fmt.Sprintf("$(%q).querySelectorAll('.sum .odd').length", figure), "1")
}

func TestDigitsAreEditedByKeyboard(t *testing.T) {
	t.Parallel()
	b, figure := open(t, "figures.html"), ".kind-binary .panel"
	b.keys(figure+part("double"), kb.Tab+kb.ArrowDown+kb.End+" "+kb.ArrowLeft+kb.Enter)
	b.until(fmt.Sprintf("$(%q).value", figure+part("piles")), "3, 7, 5")
	b.says(figure+part("advice"), "Pile 2 went from 5 to 7.")
	b.until("document.activeElement.ariaLabel + ' ' + document.activeElement.ariaChecked", "pile 2, 2s true")
	if stops := b.eval(`$(%q).querySelectorAll('[tabindex="0"]').length`, figure); stops != "1" {
		t.Errorf("the columns have %s tab stops", stops)
	}
}

func TestBinaryControlsStayPutAndSayWhatTheyDid(t *testing.T) {
	t.Parallel()
	b, figure := open(t, "figures.html"), ".kind-binary .panel"
	b.do(chromedp.EmulateViewport(360, 700))
	click := chromedp.MouseClickXY(b.point(figure+part("double"), 0.5, 0.5))
	b.do(click, click, click, click, click)
	b.until(fmt.Sprintf("$(%q).value", figure+part("piles")), "96, 128, 160")

	for _, try := range []struct{ piles, news string }{
		{"1 2 7", "Pile 3 lost 4 stones, leaving 3. No other pile changed."},
		{"1 2 2", "Pile 1 lost 1 stone, leaving none. It exploded, and the other piles doubled."},
		{"0 5", "Pile 2 lost 5 stones, leaving none. That wins the game."},
	} {
		b.keys(figure+part("piles"), try.piles)
		b.click(figure + part("win"))
		b.says(figure+part("advice"), try.news)
	}
	b.keys(figure+part("piles"), "1..2015")
	b.says(figure+" .gap", "2,010 more piles")
	b.keys(figure+part("piles"), "x")
	b.until(fmt.Sprintf("getComputedStyle($(%q)).opacity", figure+part("columns")), "0.3")
}

func TestTheReaderChoosesN(t *testing.T) {
	t.Parallel()
	b, figure := open(t, "big.html"), ".kind-blocks"
	b.says(figure+part("verdict"), "504 blocks are balanced, and nothing is left over. The nim-sum is 0, so Beta wins.")
	click := chromedp.MouseClickXY(b.point(figure+part("more"), 0.5, 0.5))
	b.do(click, click, click)
	b.says(figure+part("verdict"), "the piles of 2016, 2017 and 2018 are left over. The nim-sum is 2019, so Alpha wins.")
	for _, n := range []int{1, 2, 3, 4, 5, 25000, 999999} {
		sum := 0
		for size := range n + 1 {
			sum ^= size
		}
		b.keys(figure+part("n"), fmt.Sprint(n))
		b.says(figure+part("verdict"), fmt.Sprintf("The nim-sum is %d,", sum))
	}
	b.keys(figure+part("n"), "0")
	b.says(figure+part("message"), "Choose N from 1 to 1,000,000.")
	b.onPaper()
	b.says(figure, "N = 2,015 piles:")
}

func TestBlocksOpenOnTheFirstAndShowAnyOther(t *testing.T) {
	t.Parallel()
	b := open(t, "big.html")
	const shown = "[...document.querySelectorAll('.handling .blocks .pile-row b:first-child:not([class])')].map((pile) => pile.innerText) + '.'"
	b.until(shown, "0,1,2,3,4,5,6,7.")
	b.click(".train .skipped button")
	b.do(chromedp.KeyEvent(kb.Enter)) // The button keeps the focus.
	b.until(shown, "0,1,2,3,12,13,14,15.")
	b.click(".train li:last-child button")
	b.until(shown, "0,1,2,3,2012,2013,2014,2015.")
}

func TestBlocksNameNoWinnerThatTheNimSumDoesNotDecide(t *testing.T) {
	t.Parallel()
	b := open(t, "columns.html")
	b.says(part("verdict"), "The nim-sum is 4, but with factor 3 that does not decide who wins.")
	b.click(part("fewer"))
	b.says(part("verdict"), "Beta wins")
}
