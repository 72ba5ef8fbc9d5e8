package browser

import (
	"fmt"
	"strings"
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
	b.until(fmt.Sprintf("$(%q).ariaLabel + '.'", figure+" :is(.board, .arena)"), "Piles of "+want+".")
}

// settle waits for the reader's turn, with nothing moving.
func (b *tab) settle(figure string) {
	b.Helper()
	b.until(fmt.Sprintf("$(%q).getAnimations({subtree: true}).length === 0", figure+" .tabletop.is-free"), "true")
}

func (b *tab) take(figure string, pile, stones int) {
	b.Helper()
	b.settle(figure)
	b.click(stone(figure, pile, stones))
}

func (b *tab) onAPhone() *tab {
	b.Helper()
	b.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Reload())
	return b
}

// finger sends one event of a touch. Lifting takes no point.
func (b *tab) finger(kind input.DispatchTouchEventType, point ...float64) {
	b.Helper()
	points := []*input.TouchPoint{}
	if point != nil {
		points = append(points, &input.TouchPoint{X: point[0], Y: point[1]})
	}
	_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	b.must(err)
}

func (b *tab) touch(selector string) {
	b.Helper()
	x, y := b.point(selector, 0.5, 0.5)
	b.finger(input.DispatchTouchEventTypeTouchStart, x, y)
	b.finger(input.DispatchTouchEventTypeTouchEnd)
}

func (b *tab) unfold(figure string) {
	b.Helper()
	b.eval("$(%q).querySelectorAll('.panel details').forEach((details) => (details.open = true))", figure)
}

// loseByMouse plays 1, 2, 3 to its end, with one move taken back.
func (b *tab) loseByMouse(figure string) {
	b.Helper()
	b.take(figure, 3, 1)
	b.piles(figure, "0, 4, 4")
	b.says(figure+part("status"), "Your opponent emptied pile 1. It exploded, and the rest doubled. Your move.")
	b.click(figure + part("undo"))
	b.piles(figure, "1, 2, 3")
	b.hover(stone(figure, 3, 3))
	b.says(figure+part("aim"), "Take all 3 of pile 3: it explodes")
	b.until(fmt.Sprintf("[...$(%q).querySelectorAll('.chosen, .grows b')].map((e) => e.textContent.replace(/\\s/g, ''))", figure), "1→2,2→4,,,")
	b.take(figure, 3, 3)
	b.piles(figure, "2, 2, 0")
	b.take(figure, 1, 2)
	b.says(figure+part("status"), "You lose, after 4 moves. No move could have saved you")
}

func TestAHopelessGameOffersTheOtherSeat(t *testing.T) {
	t.Parallel()
	b := open(t, "index.html")
	b.loseByMouse(".kind-play")
	b.says(part("hint"), "Swap: go second")
	b.click(part("hint"))
	b.says(part("status"), "Your opponent took 1 from pile 3. Your move.")
}

func TestASlipCanBeRetried(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html#piles=2+3&first=you")
	b.take("", 2, 1)
	b.piles("", "1, 2")
	b.take("", 1, 1)
	b.says(part("status"), "You could have won, but move 3 let the win slip.")
	b.click(part("hint"))
	b.piles("", "1, 2")
	b.take("", 2, 1)
	b.take("", 2, 2)
	b.says(part("status"), "You win, in 5 moves")
}

func TestPlayByTouch(t *testing.T) {
	t.Parallel()
	b := open(t, "index.html").onAPhone()
	x, y := b.point(stone("", 2, 2), 0.5, 0.5)
	b.finger(input.DispatchTouchEventTypeTouchStart, x, y)
	b.says(part("aim"), "Take all 2 of pile 2")
	b.finger(input.DispatchTouchEventTypeTouchMove, x, y-80) // which scrolls the page, and takes nothing
	b.eval("addEventListener('scrollend', () => (window.settled = true))")
	b.liftAtRest()
	b.until(fmt.Sprintf("$(%q).textContent + '.'", part("aim"))+" + $('.arena').ariaLabel", ".Piles of 1, 2, 3")
	b.until("window.settled", "true")
	b.touch(stone("", 2, 2))
	b.piles("", "2, 0, 2")
}

func TestCuttingATowerByTouch(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html#piles=1..30&first=you").onAPhone()
	b.until(`$('.turn').getBoundingClientRect().bottom - $('.aiming').getBoundingClientRect().top < 480`, "true")
	x, top := b.point(`[data-pile="29"] .ground`, 0.5, 0.1)
	_, middle := b.point(`[data-pile="29"] .ground`, 0.5, 0.48)
	b.finger(input.DispatchTouchEventTypeTouchStart, x, top)
	b.finger(input.DispatchTouchEventTypeTouchMove, x, middle)
	b.says(part("aim"), "Take 15 from pile 30, leaving 15")
	b.finger(input.DispatchTouchEventTypeTouchEnd)
	b.touch(part("more"))
	b.says(part("aim"), "Take 16 from pile 30")
	b.touch(part("confirm"))
	b.until("$('.arena').ariaLabel", "29, 14")
}

func TestCuttingTheSkylineByMouse(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html#piles=1..2015&first=you")
	x, y := b.point(".ground", 0.75, 0.999)
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
	b.says(part("aim"), "Take all 1,51")
	b.do(chromedp.MouseClickXY(x, y))
	b.says(".arena", "2,014 piles")
	b.click(`article > p a[href^="#piles"]`)
	b.says(".arena", "2,015 piles")
}

func TestPlayByKeyboardWithHints(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html")
	b.keys(part("board"), kb.ArrowRight+kb.ArrowRight+kb.ArrowDown+kb.ArrowDown+kb.ArrowUp)
	b.says(part("aim"), "Take 2 from pile 2, leaving 2")
	for _, words := range []string{"is the 2s column.", "Take from pile 1,", "Take 2, leaving 1"} {
		b.keys(part("hint"), kb.Enter)
		b.says(part("status"), words)
	}
	b.says(".columns tfoot .winner", "3 → 1")
	b.keys(part("board"), kb.Enter)
	b.piles("", "1, 4, 4")
	b.settle("")
	b.keys(part("board"), kb.End+kb.Enter)
	b.piles("", "0, 7, 8")
}

func TestAHintNeedsNoBinaryWhereCopyingWins(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html#piles=3+1+3&first=you")
	for _, words := range []string{"two equal piles", "Take from pile", "Take 1, leaving"} {
		b.click(part("hint"))
		b.says(part("status"), words)
	}
	b.says(part("aim"), "pile 2")
}

func TestEveryWinningMoveCanBeMarked(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html#piles=3+5+7&first=you")
	b.click(part("wins"))
	b.until("[...document.querySelectorAll('.wins')].map((e) => e.closest('.stand').dataset.pile + ':' + e.dataset.take)", "0:1,1:1,2:1")
	b.says(part("status"), "3 winning moves marked.")
	b.says(part("status"), "Take 1 from pile 1, or take 1 from pile 2, or take 1 from pile 3.")
}

func TestTypedMovesAreTheReadersAlone(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html#piles=2^64+2^64+900&first=you")
	b.unfold("figure")
	b.says(part("holds"), "Pile 1 holds 18,446,744,073,709,551,616 stones.")
	b.keys(part("pile"), "3"+kb.Tab+"901"+kb.Enter)
	b.says(part("move-message"), "Pile 3 holds 900 stones.")
	b.keys(part("amount"), "100"+kb.Enter)
	b.keys(part("amount"), "700") // while the opponent thinks
	b.says(part("status"), "Your opponent emptied pile 3.")
	b.until(fmt.Sprintf("$(%q).value + ' ' + $(%q).value + '.'", part("pile"), part("amount")), "3 700.")
	b.keys(part("board"), kb.Home)
	b.says(part("exact"), "Pile 1 holds 36,893,488,147,419,103,232 stones.")
}

func TestFastForwardKeepsAWinAndHurriesALoss(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html")
	b.says(part("plan"), "plays your winning moves")
	b.click(part("rush"))
	b.says(part("status"), "You win")
	b.says(part("tally"), "M = 0")

	b = open(t, "play.html#piles=1..2015&first=you")
	b.says(part("plan"), "empties the largest pile")
	b.click(part("rush"))
	b.says(part("status"), "You lose, after 3,776 moves.")
	b.do(chromedp.Reload())
	b.says(part("status"), "You lose, after 3,776 moves.")
	b.click(part("undo"))
	b.says(part("tally"), "7.64 × 10612")
}

func TestFastForwardEndsAGameThatTheReaderIsWinning(t *testing.T) {
	t.Parallel()
	for _, piles := range []string{"1..100", "2^64+2^64+1"} {
		open(t, "play.html#piles="+piles).fastForwardToAWin()
	}
}

func (b *tab) fastForwardToAWin() {
	b.Helper()
	b.onAPhone().touch(part("rush"))
	b.says(part("status"), "You win")
	b.inView(part("status"))
}

func TestTheBinaryTableFollowsFastForward(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html#piles=1..6000")
	b.eval("((time) => (performance.now = () => (time += 20), 0))(0)") // Each slice is then a few moves, however quick the machine.
	x, y := b.point(part("rush"), 0.5, 0.5)
	b.do(chromedp.MouseClickXY(x, y))
	b.until(`((left, more) => left < 5990 && left - more)(...['.overview', '.gap small'].map((s) => parseInt($(s).innerText.replace(',', '')))) + '.'`, "5.")
	b.do(chromedp.MouseClickXY(x, y)) // Stop has not moved
	b.says(part("status"), "Your move.")
}

func TestAPressDuringAnExplosionTakesNoStone(t *testing.T) {
	t.Parallel()
	b := open(t, "drills.html")
	const figure = ".kind-marathon"
	x, y := b.point(stone(figure, 2, 1), 0.5, 0.5)
	b.eval(`(['End', 'Enter'].forEach((key) => $(%q).dispatchEvent(new KeyboardEvent('keydown', {key}))), document.getAnimations().forEach((a) => a.pause()))`, figure+part("board"))
	b.do(chromedp.MouseClickXY(x, y))
	b.settle(figure)
	b.piles(figure, "0, 4")
	b.click(stone(figure, 2, 1))
	b.piles(figure, "0, 3")
}

func TestKeysAndTypedMovesOutOfTurn(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html#piles=2+2").onAPhone()
	b.unfold("figure")
	b.eval("(window.scrolls = [], addEventListener('keydown', (event) => event.defaultPrevented || scrolls.push(event.key)))")
	b.keys(part("board"), kb.End+kb.Enter+kb.ArrowDown+" ")
	b.says(part("status"), "You lose")
	b.keys(part("board"), kb.PageDown)
	b.until("JSON.stringify(scrolls)", "[]")
	b.keys(part("amount"), kb.Enter)
	b.says(part("move-message"), "The game is over.")
}

// inView waits for the whole of an element to be on the screen.
func (b *tab) inView(selector string) {
	b.Helper()
	b.until(fmt.Sprintf("((r) => r.height > 0 && r.top > -1 && r.bottom < innerHeight + 1)($(%q).getBoundingClientRect())", selector), "true")
}

func TestAReplyIsWhereTheReaderCanSeeIt(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html#piles=2+2").onAPhone()
	b.unfold("figure")
	for _, try := range []struct{ field, typed, reply, words string }{
		{"piles", "x", "setup-message", "not a whole number"},
		{"amount", "9", "move-message", "no more than that"},
		{"amount", "2", "echo", "You lose"},
	} {
		b.keys(part(try.field), try.typed)
		b.eval("document.activeElement.scrollIntoView(false)")
		b.do(chromedp.KeyEvent(kb.Enter))
		b.says(part(try.reply), try.words)
		b.inView(part(try.reply))
	}

	b.keys(part("piles"), "40 50\r")
	b.piles("", "40, 50")
	b.inView(".aiming") // A tall pile's Take button will be there.

	b = open(t, "play.html")
	b.do(chromedp.EmulateViewport(844, 340, chromedp.EmulateMobile), chromedp.Reload())
	b.inView(".ground")
}

func TestTheBinaryTableShowsAllItsColumns(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html")
	for _, piles := range []string{"1..2015", "1..2026", "1..20014", "9999+5000+3", "2^70+5"} {
		b.keys(part("piles"), strings.ReplaceAll(piles, "+", " ")+kb.Enter)
		b.eval("[1, 2, 3].forEach(() => $(%q).click())", part("hint"))
		for _, width := range []int64{320, 360, 390, 720, 1200} {
			b.do(chromedp.EmulateViewport(width, 800))
			b.none(part("columns"), "e.scrollWidth > e.clientWidth", fmt.Sprintf("scrolls for %s at %d", piles, width))
		}
	}
}

func TestStonesSplitUnlessMotionIsReduced(t *testing.T) {
	t.Parallel()
	const moving = "$('.tabletop').getAnimations({subtree: true}).filter((a) => a.effect.target.matches('%s')).length + '.'"
	b := open(t, "index.html")
	b.keys(part("board"), kb.End)
	b.until("($('.tabletop').dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter'})), "+
		fmt.Sprintf(moving, ".stand .pebble")+" + "+fmt.Sprintf(moving, ".ghost")+")", "20.2.")
	b.emulate("", "prefers-reduced-motion", "reduce")
	b.settle("")
	b.keys(part("board"), kb.End)
	if got := b.eval("%s", "($('.tabletop').dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter'})), "+fmt.Sprintf(moving, "*")+")"); got != "0." {
		t.Errorf("%s things move", got)
	}
}

func TestAxeFindsNothingInMidGame(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html")
	b.click(part("wins"))
	for range 3 {
		b.click(part("hint"))
	}
	b.audit()
	b = open(t, "drills.html")
	b.take(".kind-marathon", 1, 1)
	b.take(".kind-practice", 2, 1)
	b.settle(".kind-marathon")
	b.audit()
}

func TestAWonGameSaysSoOnTheBoardAndOffersOneWayToStartOver(t *testing.T) {
	t.Parallel()
	b := open(t, "play.html#piles=2&first=you")
	b.click(stone("", 1, 2))
	b.until("getComputedStyle($('.tabletop'), '::before').content", "You win")
	b.until("[...document.querySelectorAll('.turn button')].filter((e) => e.matches('.chief') || /again/.test(e.innerText)).map((e) => e.innerText) + '.'", "Start again.")
}
