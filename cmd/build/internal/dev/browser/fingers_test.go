package browser

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// These try what a reader does by accident.

func TestEnteringAGamesAddressAgainLosesNoMove(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html#piles=2+2&first=you")
	b.take(".kind-play", 1, 1)
	b.piles(".kind-play", "1, 1")
	b.eval("location.replace(location.href)")
	b.do(chromedp.Reload())
	b.piles(".kind-play", "1, 1")
}

func TestATapOnAWidePileWaitsToBeConfirmed(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html#piles=9+9&first=you").onAPhone()
	b.says(part("status"), "or to its right")
	b.touch(stone(".kind-play", 1, 3))
	b.says(part("aim"), "Take 3 from pile 1")
	b.piles(".kind-play", "9, 9")
	b.touch(part("confirm"))
	b.piles(".kind-play", "6, 6")
}

func TestADoubleTapPressesNothingThatThePageMovesUnderIt(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html#piles=2+2&first=you").onAPhone()
	b.unfold(".kind-play")
	// The second tap must count as part of the first, however busy the machine.
	b.eval("Object.defineProperty(Event.prototype, 'timeStamp', {value: 0})")
	b.eval("$('article').addEventListener('click', () => (window.presses = (window.presses ?? 0) + 1))")
	x, y := b.point(part("rush"), 0.5, 0.5)
	b.tap(x, y)
	b.says(part("status"), "You lose")
	b.tap(x, y)
	b.tap(x, y)
	b.until("window.presses + '.'", "2.") // The third tap is a press of its own.
}

func TestStartGivesTheBoardTheKeyboard(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html")
	b.unfold(".kind-play")
	b.keys(".kind-play"+part("piles"), "1 2"+kb.Enter)
	b.until("document.activeElement.className", "tabletop")
}

func TestAReloadAtTheFootOfAPageStaysThere(t *testing.T) {
	t.Parallel()
	b := openAt(t, serve(t, publish(t, testSite).files).URL+"/nim/", "drills.html").onAPhone()
	const atFoot = "$('.device').checkVisibility() && document.documentElement.scrollHeight - scrollY - innerHeight < 2"
	b.until("(scrollTo(0, 1e6), "+atFoot+")", "true")
	b.do(chromedp.Reload())
	b.until(atFoot, "true")
}

func TestAPickedMoveIsToldInViewOnAPhoneOnItsSide(t *testing.T) {
	t.Parallel()
	b := open(t, "games/growing.html")
	b.do(chromedp.EmulateViewport(844, 340))
	x, y := b.point(b.livePlot(""), 0.5, 0.45)
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y), chromedp.MouseClickXY(x, y))
	b.says(part("sentence"), "Move ")
	b.none(".kind-replay .sentence", "box(e).top < 0 || box(e).bottom > innerHeight / 3", "is out of sight")
}
