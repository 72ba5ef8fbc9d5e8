package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func stone(figure string, pile, take int) string {
	return fmt.Sprintf(`%s [data-pile="%d"] [data-take="%d"]`, figure, pile-1, take)
}

func (b *tab) piles(figure, want string) {
	b.Helper()
	b.until(fmt.Sprintf("$(%q).ariaLabel + '.'", figure+" .board"), "Piles of "+want+".")
}

// loseByMouse plays 1, 2, 3 to its end, with one move taken back.
func (b *tab) loseByMouse(figure string) {
	b.Helper()
	b.click(stone(figure, 3, 1))
	b.piles(figure, "0, 4, 4")
	b.says(figure+part("status"), "Beta takes 1 stone from pile 1. It explodes, and the other piles double. Your move")
	b.click(figure + part("undo"))
	b.piles(figure, "1, 2, 3")
	x, y := b.point(stone(figure, 3, 2), 0.5, 0.5)
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
	b.until("document.querySelectorAll('.chosen').length", "2")
	b.click(stone(figure, 3, 3))
	b.piles(figure, "2, 2, 0")
	b.click(stone(figure, 1, 2))
	b.says(figure+part("status"), "You lose after 4 moves.")
}

func TestPlayByMouse(t *testing.T) {
	open(t, "index.html").loseByMouse(".kind-play")
}

func TestPlayByTouch(t *testing.T) {
	b := open(t, "index.html")
	b.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Reload())
	b.do(chromedp.TapXY(b.point(stone(".kind-play", 2, 2), 0.5, 0.5)))
	b.says(part("status"), "Alpha takes 2 stones from pile 2. It explodes")
}

func TestWinByKeyboardWithHints(t *testing.T) {
	b := open(t, "play.html")
	b.keys(part("pile"), "2"+kb.Tab+"9"+kb.Enter)
	b.says(part("move-message"), "Pile 2 holds 4 stones.")

	b.keys(part("hint"), kb.Enter)
	b.says(part("advice"), "The nim-sum is 2. Its leftmost 1 is in the 2s column")
	b.says(".columns tfoot .winner", "3 → 1")
	for move := 1; b.eval("$(%q).innerText.includes('You win')", part("status")) == "false"; move += 2 {
		if move > 60 {
			t.Fatal("the hints did not win")
		}
		b.keys(part("hint"), " ")
		b.keys(part("amount"), kb.Enter)
		b.until(fmt.Sprintf("/Your move|You win/.test($(%q).innerText)", part("status")), "true")
	}
	b.says(part("tally"), "M = 0")
	b.until(fmt.Sprintf("$(%q).querySelectorAll('[fill=\"var(--explosion)\"]').length", b.livePlot("")), "3")
}

func TestPositionsAreSharedAndChecked(t *testing.T) {
	b := open(t, "play.html#piles=2+7+7&first=opponent")
	b.piles("", "0, 14, 14")
	b.says(part("status"), "Your move, Beta.")

	for typed, message := range map[string]string{
		"1, x": "“x” is not a whole number", "1..99999": "at most 25,000 piles", "9^99999": "at most 1,000 digits",
		"1,000": "one pile or several", "0 0": "at least one pile a stone", "<b>1</b>": "“<b>1</b>” is not",
		"3-4-5": "“-5” is not a whole number",
	} {
		b.keys(part("piles"), typed+kb.Enter)
		b.says(part("setup-message"), message)
		b.piles("", "0, 14, 14")
	}
	b.keys(part("piles"), "2^64, 2^64"+kb.Enter)
	b.until("location.hash", "piles=18446744073709551616+18446744073709551616&first=opponent")
	b.says(part("status"), "Alpha takes 1 stone from pile 1.")
}

func TestAimingAtABar(t *testing.T) {
	b := open(t, "play.html#piles=200+200&first=you")
	b.keys(part("amount"), "150"+kb.Enter)
	b.piles("", "50, 50")
	b.click(`[data-pile="0"] .tower .stone`)
	b.says(part("status"), "Press Take to take")
	b.until(fmt.Sprintf("Math.abs($(%q).value - 25) <= 2 && $('.slice').offsetHeight > 0", part("amount")), "true")

	b.click(part("link")) // which must not restart the game
	b.until(fmt.Sprintf("$(%q).textContent !== ''", part("copied")), "true")
	b.piles("", "50, 50")
}

func TestFastForwardPlaysABigGame(t *testing.T) {
	b := open(t, "play.html#piles=1..2015&first=you")
	b.says(".board", "2,015 piles")
	b.click(part("rush"))
	b.says(part("status"), "You lose after 3,776 moves.")
	b.click(part("undo"))
	b.says(part("tally"), "7.64 × 10612")

	b.click(part("all"))
	b.says(".board", "2,014 piles")
	b.click(`article > p a[href^="#piles"]`)
	b.says(".board", "2,015 piles")
}

func TestTheOfflineCopySavesASharedFileInPlace(t *testing.T) {
	b := open(t, "offline.html")
	b.eval(`addEventListener('click', (e) => e.target.download && (e.preventDefault(), window.saved = e.target.download))`)
	b.click(`a[href^="#file:"]`)
	b.until("window.saved + ' at [' + location.hash + ']'", "rules.txt at []")
}

func TestTheOfflineCopyPlaysAlone(t *testing.T) {
	folder, files := t.TempDir(), publish(t, testSite).files
	if err := os.WriteFile(filepath.Join(folder, "nim.html"), files["offline.html"], 0o666); err != nil {
		t.Fatal(err)
	}
	b := openAt(t, fileURL(folder), "nim.html")
	b.loseByMouse(`[id="index.html"] .kind-play`)
	b.click(`nav a[href="#big.html"]`)
	b.until("$(':target h1').innerText", "A big game")
	b.livePlot(`[id="big.html"]`)
	b.click(`[id="big.html"] a[href^="#piles"]`)
	b.says(`[id="play.html"] .board`, "2,015 piles")
}
