package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestReloadAndBackKeepWhatTheReaderDid(t *testing.T) {
	t.Parallel()
	b := open(t, "index.html")
	b.click(".quiz summary")
	b.take(".kind-play", 3, 1)
	b.do(chromedp.Reload()) // before the opponent has answered
	b.piles(".kind-play", "0, 4, 4")
	b.click(`a[href="games/index.html"]`)
	b.until("location.pathname", "games/index.html")
	b.back()
	b.piles(".kind-play", "0, 4, 4")
	b.says(".quiz", "Not this one.")
	b.click(part("undo"))
	b.piles(".kind-play", "1, 2, 3")

	b = open(t, "games/opening.html")
	b.keys(part("move"), kb.End)
	b.do(chromedp.Reload())
	b.says(part("sentence"), "to 32. Stones on the table: 8. The game stops here, unfinished")
}

// A busy browser can leave a page before it has sent the toggle events that it queued.
func TestAReplyIsKeptTheMomentItOpensOrCloses(t *testing.T) {
	t.Parallel()
	b := open(t, "index.html")
	for _, want := range []string{"true", "false"} {
		b.eval("addEventListener('toggle', (event) => event.stopPropagation(), true)")
		b.click(".quiz summary")
		b.do(chromedp.Reload())
		b.until("$('.quiz details').open", want)
	}
}

func TestALinkStartsItsGameOnlyOnce(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html#piles=2+7+7&first=opponent")
	b.piles("", "0, 14, 14")
	b.take("", 2, 1)
	b.piles("", "0, 13, 13")
	b.do(chromedp.Reload())
	b.piles("", "0, 13, 13")

	for _, try := range []struct{ typed, message string }{
		{"1, x", "“x” is not a whole number"}, {"1..99999", "at most 25,000 piles"}, {"9^99999", "at most 1,000 digits"},
		{"1,000", "one pile or several"}, {"0 0", "at least one pile a stone"}, {"<b>1</b>", "“<b>1</b>” is not"}, {"3-4-5", "“-5” is not"},
	} {
		b.keys(part("piles"), try.typed+kb.Enter)
		b.says(part("setup-message"), try.message)
		b.piles("", "0, 13, 13")
	}
	b.keys(part("piles"), "2^64, 2^64"+kb.Enter)
	b.until("location.hash", "piles=18446744073709551616+18446744073709551616&first=opponent")
	b.says(part("status"), "Your opponent took 1 from pile 1.")
}

func TestABadLinkSaysSoBesideTheBoard(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html#piles=3+<i>x").onAPhone()
	b.says(part("status"), "These are not the piles in the link, which cannot be played. “<i>x” is not a whole number.")
	b.until("((r) => r.top > 0 && r.bottom < innerHeight)($('.status').getBoundingClientRect())", "true")
}

func TestCopyingAndStartingAgainUseTheGameOnTheBoard(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html#piles=8+9&first=opponent")
	b.eval("navigator.clipboard.writeText = async (text) => { window.copied = text }")
	b.keys(part("piles"), "1 1 x")
	b.keys(part("first"), "Y")
	b.click(part("link"))
	b.until("window.copied", "Explosive Nim on piles 8, 9. You go second.")

	b.eval(`document.head.insertAdjacentHTML('beforeend', '<link rel="canonical" href="https://example.com/play.html">')`)
	b.click(part("link"))
	b.until("window.copied", "https://example.com/play.html#piles=8+9&first=opponent")
	b.says(part("copied"), "Copied")
	b.take("", 1, 1)
	b.piles("", "7, 7")
	b.click(part("again"))
	b.piles("", "8, 8")
	b.until(fmt.Sprintf("$(%q).value + $(%q).textContent + '.'", part("piles"), part("copied")), "1 1 x.")
}

func TestALinkToAGameLeavesTheReadersOwnBehindIt(t *testing.T) {
	t.Parallel()
	const link = `article > p a[href^="#piles"]`
	for page, played := range map[string]string{"play.html": "1, 4, 4", "play.html#piles=3+5+7&first=you": "1, 5, 4"} {
		b := open(t, page)
		b.take("", 1, 2)
		b.piles("", played)
		b.click(link)
		b.says(".arena", "2,015 piles")
		b.keys(part("board"), kb.End+kb.Enter)
		b.says(".arena", "2,014 piles")
		b.click(link) // which is now the page's own address
		b.says(".arena", "2,015 piles")
		b.back()
		b.says(".arena", "2,014 piles")
		b.back()
		b.piles("", played)
	}
}

func TestTheOfflineCopySavesASharedFileInPlace(t *testing.T) {
	t.Parallel()
	b := open(t, "offline.html")
	b.turnTo(b.eval(`$('a[href^="#file:"]').closest('article').id`))
	b.eval(`addEventListener('click', (e) => e.target.download && (e.preventDefault(), window.saved = e.target.download))`)
	address := b.eval("location.hash")
	b.click(`a[href^="#file:"]`)
	b.until("window.saved + ' at [' + location.hash + ']'", "rules.txt at ["+address+"]")
}

func TestTheOfflineCopyPlaysAlone(t *testing.T) {
	t.Parallel()
	const home, play = `[id="index.html"] .kind-play`, `[id="play.html"] .kind-play`
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "nim.html"), publish(t, testSite).files["offline.html"], 0o666); err != nil {
		t.Fatal(err)
	}
	b := openAt(t, fileURL(folder), "nim.html")
	b.loseByMouse(home)
	b.click(".contents summary")
	b.click(`nav a[href="#big.html"]`)
	b.until("$(':target h1').innerText", "A big game")
	b.livePlot(`[id="big.html"]`)
	b.click(`[id="big.html"] a[href^="#piles"]`)
	b.says(play+" .arena", "2,015 piles")

	// A link leads to its own chapter's game, and Back to it does not start that again.
	b.turnTo("drills.html")
	b.click(`[id="drills.html"] a[href^="#piles"]`)
	b.piles(home, "5, 5")
	b.until(fmt.Sprintf("$(%q).textContent", play+" .arena"), "2,015 piles")
	b.take(home, 1, 1)
	b.piles(home, "4, 4")
	b.turnTo("big.html")
	b.back()
	b.until("location.hash", "piles=5+5")
	b.showsOnly("index.html")
	b.piles(home, "4, 4")
}
