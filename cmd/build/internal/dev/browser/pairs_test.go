package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// rows waits for a live figure's board of pairs to have some piles.
func (b *tab) rows(figure, piles string) {
	b.Helper()
	b.until(fmt.Sprintf("'[' + [...$(%q).querySelectorAll('.pile-row .row-head b')].filter((b) => b.checkVisibility()).map((b) => b.innerText) + ']'", figure),
		"["+piles+"]")
}

func TestEachOpeningIsCrossedOffOnceItIsSeenToLose(t *testing.T) {
	t.Parallel()
	b, figure := open(t, "pairs.html").onAPhone(), ".kind-openings"
	const crossed = "document.querySelectorAll('.crossed').length + '.'"
	b.take(figure, 3, 1)
	b.says(figure+part("status"), "took 1 from pile 1, leaving two equal piles")
	b.piles(figure, "0, 2, 2") // Nothing has doubled.
	b.until(crossed, "0.")
	b.take(figure, 2, 1)
	b.says(figure+part("status"), "copied you")
	b.take(figure, 3, 1)
	b.says(figure+part("status"), "took the last stone. 5 openings still to try.")

	for i, opening := range []int{1, 2, 3, 5, 6} {
		b.click(fmt.Sprintf(".tried button:nth-child(%d)", opening))
		b.until(crossed, fmt.Sprint(i+2, "."))
	}
	b.says(figure+part("status"), "Every opening loses.")
	b.until("$('.tried button').ariaLabel", "Take 1 from pile 1: this loses")
	b.click(figure + part("again"))
	b.until(crossed, "0.")

	b.onPaper()
	b.until("[...$('.answered').querySelectorAll('small')].map((left) => left.innerText.slice(7)).join('; ')", "2, 2; 1, 1; 1, 1; 2, 2; 1, 1; 1, 1")
}

func TestABalanceIsMadeAndThenCannotBeKept(t *testing.T) {
	t.Parallel()
	b, figure := open(t, "bundles.html"), "figure:has(.nudges)"
	b.do(chromedp.EmulateViewport(360, 700))
	said := figure + part("sentence")
	b.says(said, "A bundle of 2 is unpaired, so the nim-sum is 2.")
	b.click(figure + part("take-1"))
	b.says(said, "You have taken 1 from pile 2. Bundles of 4 and 1 are unpaired, so the nim-sum is 4 + 1 = 5.")
	b.until("[...$('.pairing').querySelectorAll('.unpaired')].map((lit) => lit.querySelectorAll('i').length)", "4,1")

	b.keys(figure+part("take-0"), kb.Enter)
	b.says(said, "One pile to a move, so pile 2 has its stones back.")
	b.do(chromedp.KeyEvent(kb.Enter)) // The button keeps the focus.
	b.says(said, "Balanced, by taking 2 from pile 1! Now swap seats.")
	b.rows(figure, "1,4,5")
	b.eval("new Promise((resolve) => setTimeout(resolve, 500))") // A quicker press would count as part of the same run.

	for _, turn := range []struct {
		pile        int
		left, reply string
	}{{1, "1,3,2", "took 3 from pile 3"}, {0, "0,2,2", "took 1 from pile 2"}, {2, "0,1,1", "took 1 from pile 2"}, {1, "0,0,0", "took the last stone"}} {
		b.click(figure + part(fmt.Sprint("take-", turn.pile)))
		b.says(said, "unpaired")
		b.click(figure + part("onward"))
		b.says(said, "Your opponent "+turn.reply)
		b.rows(figure, turn.left)
	}
	b.click(figure + part("again"))
	b.click(figure + part("onward"))
	b.rows(figure, "1,4,5")
}

func TestAFlipMayNotEnlargeItsPile(t *testing.T) {
	t.Parallel()
	b, figure := open(t, "pairs.html").onAPhone(), ".kind-binary"
	said := figure + part("sentence")
	digit := func(name string) string { return figure + ` [aria-label^="` + name + `"]` }
	b.says(said, "12 is 8 + 4, so in binary it is 1100.")
	b.touch(digit("pile 1, 4s"))
	b.says(said, "3 would become 7, and you can only take stones. This pile has no larger bundle")
	b.touch(digit("pile 3, 2s"))
	b.says(said, "12 would become 14, and you can only take stones. To gain this bundle, the pile must give up a larger one")
	b.rows(figure, "3,9,12")

	b.touch(digit("pile 1, 2s"))
	b.keys(digit("pile 3, 4s"), kb.Enter)
	b.says(said, "pile 1 has its stones back. One column is lit.")
	b.do(chromedp.KeyEvent(kb.Tab + " "))
	b.says(said, "No column is lit! 12 has become 10, so the move is to take 2 stones.")
	b.touch(figure + part("again"))
	b.says(said, "unpaired")
}

func TestDoublingKeepsThePairsAndTriplingTearsThem(t *testing.T) {
	t.Parallel()
	b, figure := open(t, "pairs.html"), `figure:has([id="figure:double"])`
	// columns gives the sizes of the bundles of some class, row by row.
	columns := func(class string) string {
		return fmt.Sprintf("[...$('%s .stage').querySelectorAll('%s')].map((berth) => berth.querySelectorAll('i').length) + '.'", figure, class)
	}
	b.says(figure+part("sentence"), "Emptying the pile of 4 would balance the rest. But then they double. Will their pairs survive?")
	b.until(columns(".tie-down"), "1,2.")
	press := chromedp.MouseClickXY(b.point(figure+part("grow"), 0.3, 0.5))
	b.do(press)
	b.rows(figure, "2,4,6,0")
	b.until(columns(".tie-down"), "2,4.")
	b.says(figure+part("sentence"), "Every pair is still a pair.")

	b.click(figure + part("take"))
	b.until(columns(".unpaired"), "1,2.")
	b.do(press, press, press) // The button stays put, and the last press finds no more room.
	b.until(columns(".unpaired"), "4,8.")
	b.says(figure+part("sentence"), "what was unpaired still is")

	figure = `figure:has([id="figure:triple"])`
	b.click(figure + " .stage .target")
	b.rows(figure, "3,6,9,0")
	b.says(figure+part("sentence"), "The balance is torn apart.")
}

func TestPairsSlideWithTheirTiesUnlessMotionIsReduced(t *testing.T) {
	t.Parallel()
	for preference, want := range map[string]string{"no-preference": "true", "reduce": "false"} {
		b := open(t, "pairs.html")
		b.emulate("screen", "prefers-reduced-motion", preference)
		// At first the tie must stand under the size that its bundles had.
		startsToTheRight := b.eval(`($('[data-part="grow"]').click(), $('.kind-shift .stage .tie-down').getBoundingClientRect().x >
			$('.kind-shift .stage .sizes-row .places > :nth-last-child(2)').getBoundingClientRect().right - 2)`)
		if startsToTheRight != want {
			t.Errorf("with %s, that is %s", preference, startsToTheRight)
		}
	}
}

func TestAReaderWhoScrollsOnStillSeesTheExplosion(t *testing.T) {
	t.Parallel()
	b, figure := open(t, "pairs.html").onAPhone(), `figure:has([id="figure:double"])`
	b.point(figure, 0, 0)
	b.rows(figure, "1,2,3,4")
	b.eval("scrollBy(0, $(%q).getBoundingClientRect().top + 120)", figure+" .stage")
	b.rows(figure, "2,4,6,0")
}

func TestTheRowPairsOffAtEveryFourthPile(t *testing.T) {
	t.Parallel()
	b, figure := open(t, "pairs.html"), ".kind-blocks"
	const closed = "[...document.querySelectorAll('.closes .row-head b')].filter((b) => b.checkVisibility()).map((b) => b.innerText) + '.'"
	b.says(figure+part("sentence"), "The piles 1 to 4 leave a bundle of 4 unpaired.")
	b.keys(figure+part("more"), strings.Repeat(kb.Enter, 3))
	b.says(figure+part("sentence"), "That happens at 3, 7. Where next?")
	b.keys(figure+part("more"), strings.Repeat(kb.Enter, 10))
	b.until(closed, "3,7,11,15.")
	b.onPaper()
	b.until(closed, "3,7,11.")
}
