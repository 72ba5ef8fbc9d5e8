package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestABetGivesNothingAwayAndIsSettledOnAnotherPage(t *testing.T) {
	t.Parallel()
	for _, copy := range []string{"", "offline.html#"} {
		home := serve(t, publish(t, testSite).files).URL + "/nim/"
		b := openAt(t, home, copy+"notes/settled.html")
		b.until("$('.settled')", "null")
		b.until("JSON.stringify(localStorage)", "shown")
		b.eval("localStorage.clear()") // The reader starts again, as one who has not seen the answer.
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
		b.says(".settled", "You chose B after seeing the answer")
	}
}

// The second is how the first release with bets stored one.
func TestABetOutlastsTranslationAndANewBuild(t *testing.T) {
	t.Parallel()
	for _, place := range []string{
		`($('.bet span').textContent = 'Il ne finit jamais.', $('.bet [value="B"]').click())`,
		`localStorage.setItem('explosive-nim bet ' + $('.bet [role=radiogroup]').textContent, '-1234\n[["choice","B"]]')`,
	} {
		b := openAt(t, serve(t, publish(t, testSite).files).URL+"/nim/", "skyline.html")
		b.eval("%s", place)
		b.do(chromedp.Navigate(b.home + "notes/settled.html"))
		b.says(".settled", "You bet on B, and you were right.")
	}
}

func TestABetIsAnsweredWithStorageBlocked(t *testing.T) {
	t.Parallel()
	b := open(t, "skyline.html")
	b.eval("Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('Blocked', 'SecurityError') }}) && 0")
	b.click(`.bet [value="A"]`)
	b.says(".bet", "Your bet is A. This browser won’t let us keep it")
	b.click(".bet summary")
	b.says(".bet details", "A is wrong.")
}

func TestAChallengeIsPlayedWhereItStandsAndCopiesALinkThatStartsItsGame(t *testing.T) {
	t.Parallel()
	b := openAt(t, serve(t, publish(t, testSite).files).URL+"/nim/", "bundles.html")
	b.eval("navigator.clipboard.writeText = async (text) => (window.copied = text)")
	b.take(".kind-challenge", 3, 3)
	b.says(".kind-challenge"+part("status"), "Your opponent took")
	b.click(".kind-challenge" + part("link"))
	b.says(".kind-challenge", "Copied a link to the start")
	b.do(chromedp.Navigate(b.eval("window.copied")))
	b.piles(".kind-play", "3, 5, 9")
}

func TestACaptionGoesWithTheStartThatItSpeaksOf(t *testing.T) {
	t.Parallel()
	b := openAt(t, serve(t, edition(t, "```figure\nkind: play\npiles: 1, 2\nshow: board\n```\n\nFigure: You can win.")).URL+"/nim/", "")
	b.click(".kind-play summary")
	b.keys(part("piles"), "2 2\r")
	b.says("figcaption", "Figure 1. Can you win from here?")
	b.keys(part("piles"), "1 2\r")
	b.says("figcaption", "Figure 1. You can win.")
}

func TestAFriendSeesTheRulesWithTheBoardAndAWinLeadsOn(t *testing.T) {
	t.Parallel()
	const page = "The rules.\n\n```figure\nkind: play\npiles: 1, 2\nshow: board\nafter_win: '[Read on](#more)'\n```\n\n## More\n\n"
	b := openAt(t, serve(t, edition(t, page+strings.Repeat("Words.\n\n", 50))).URL+"/nim/", "").onAPhone()
	b.eval("(scrollTo(0, 900), location.hash = '#piles=3&first=you')")
	b.piles("", "3")
	b.until("$('h1').getBoundingClientRect().top >= 0 && $('.status').getBoundingClientRect().bottom <= innerHeight", "true")
	b.until("$('.lead-on').checkVisibility()", "false")
	b.take("", 1, 3)
	b.click(".lead-on a")
	b.until("location.hash", "#more")
}

func TestALinkThatIsEnteredAgainLosesNoMoveInSilence(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html#piles=3+5+7")
	b.take("", 3, 1)
	b.says(part("status"), "Your opponent took")
	b.do(chromedp.Evaluate[chromedp.Void]("location.href = 'play.html#piles=3+5+7'"))
	b.says(part("status"), "Your opponent took")
	b.eval("location.hash = '#piles=3+5+8'")
	b.says(part("status"), "The link has started a new game.")
}
