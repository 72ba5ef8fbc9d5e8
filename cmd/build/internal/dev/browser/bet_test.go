package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestABetGivesNothingAwayAndIsSettledOnAnotherPage(t *testing.T) {
	t.Parallel()
	for _, copy := range []string{"", "offline.html#"} {
		home := serve(t, publish(t, testSite).files).URL + "/nim/"
		b := openAt(t, home, copy+"notes/settled.html")
		b.until("$('.settled')", "null")
		b.eval("location.href = %q", home+copy+"skyline.html")
		b.click(`.bet [value="A"]`)
		b.says(".bet", "Your bet is A.")
		b.until("/right|wrong|run out|So it does/.test($('.bet').innerText)", "false")

		b.eval("location.href = %q", home+copy+"notes/settled.html")
		b.says(".settled", "You bet on A: “It never ends.” Not this time.")
		b.until("$('.settled a').href", home+copy+"index.html")
		b.back()
		b.until("$('.bet :checked').value", "A")
		b.click(".bet summary")
		b.says(".bet details", "A is wrong.")
		b.says(".bet details", "B is right.")

		b.click(`.bet [value="B"]`)
		b.eval("sessionStorage.clear()")
		b.do(chromedp.Reload())
		b.eval("location.href = %q", home+copy+"notes/settled.html")
		b.says(".settled", "You bet on B, and you were right.")
	}
}

func TestAChallengeCopiesALinkThatStartsItsGame(t *testing.T) {
	t.Parallel()
	b := openAt(t, serve(t, publish(t, testSite).files).URL+"/nim/", "bundles.html")
	b.eval("navigator.clipboard.writeText = async (text) => (window.copied = text)")
	b.click(".kind-challenge" + part("link"))
	b.says(".kind-challenge", "Copied a link")
	b.do(chromedp.Navigate(b.eval("window.copied")))
	b.piles(".kind-play", "3, 5, 9")
}

func TestACaptionGoesWithTheStartThatItSpeaksOf(t *testing.T) {
	t.Parallel()
	b := openAt(t, serve(t, edition(t, "```figure\nkind: play\npiles: 1, 2\nshow: board\n```\n\nFigure: You can win.")).URL+"/nim/", "")
	b.click(".kind-play summary")
	b.keys(part("piles"), "2 2\r")
	b.says("figcaption", "Figure 1. Your opponent never makes a mistake. Can you win from here?")
	b.keys(part("piles"), "1 2\r")
	b.says("figcaption", "Figure 1. You can win.")
}
