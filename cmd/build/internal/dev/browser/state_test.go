package browser

import (
	"crypto/rand"
	_ "embed"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/bundle"
)

//go:embed handle_test.js
var handling string

// A page of the test site for each kind of figure that has a state, with the selector of each that is to be tried.
var stateful = map[string][]string{
	"index.html":         {".kind-play", ".kind-quiz", ".kind-digits"},
	"play.html":          {".kind-play"},
	"drills.html":        {".kind-marathon", ".kind-practice", ".kind-exercise"},
	"figures.html":       {".kind-base", ".kind-replay", ".kind-binary"},
	"columns.html":       {".kind-blocks"},
	"bundles.html":       {".kind-bundles:has(input)", ".kind-bundles:has(.pile-row button)", ".kind-challenge"},
	"pairs.html":         {".kind-openings", ".kind-binary", ".kind-shift", ".kind-blocks"},
	"reach.html":         {".kind-map"},
	"big.html":           {".kind-measure"},
	"skyline.html":       {".kind-skyline:has(input)"},
	"notes/results.html": {".kind-staircase"},
}

func TestEveryLiveKindIsTried(t *testing.T) {
	tried := fmt.Sprint(slices.Collect(maps.Values(stateful)))
	for _, script := range bundle.Ours("static/js/figures/*") {
		if kind := strings.TrimSuffix(path.Base(script), ".js"); !strings.Contains(tried, ".kind-"+kind) {
			t.Errorf("no %s figure is in stateful", kind)
		}
	}
}

// onEach is an expression that runs a function of handle_test.js on some figures, in turn.
func onEach(function string, figures []string) string {
	return fmt.Sprintf(`(async () => { %s; const all = []; for (const figure of %q.split('\n')) all.push(await %s($(figure))); return all.join('\n') + '.' })()`,
		strings.ReplaceAll(handling, "export ", ""), strings.Join(figures, "\n"), function)
}

func within(selector string, figures []string) (all []string) {
	for _, figure := range figures {
		all = append(all, selector+" "+figure)
	}
	return all
}

// looks waits for some figures to look as they did, and otherwise shows where they start to differ.
func (b *tab) looks(figures []string, was, when string) {
	b.Helper()
	b.until(fmt.Sprintf(`((now, was, at = [...now].findIndex((c, i) => c !== was[i])) => now === was ? 'as it was' :
		%q + now.substr(at - 40, 120) + ', not ' + was.substr(at - 40, 120))(await %s, %q)`, when+": ", onEach("look", figures), was), "as it was")
}

// leaveAndComeBack goes to another page, and then Back: to the living page in the browser's cache, or to a new load.
func (b *tab) leaveAndComeBack(cached bool) {
	b.Helper()
	address := b.eval("(window.alive = true, location.href)")
	channel := rand.Text() // a message to a cached page throws it out
	b.eval("(window.channel = new BroadcastChannel(%q)).onmessage = () => {}", channel)
	b.do(chromedp.Navigate(b.home + "citing.html"))
	if !cached {
		b.eval("new Promise((heard) => { new BroadcastChannel(%[1]q).onmessage = heard; new BroadcastChannel(%[1]q).postMessage('') })", channel)
	}
	b.back()
	b.until("location.href + document.readyState + Boolean(window.alive)", fmt.Sprint(address, "complete", cached))
}

func TestEveryFigureIsAsItWasLeft(t *testing.T) {
	t.Parallel()
	home := serve(t, publish(t, testSite).files).URL + "/nim/"
	for page, figures := range stateful {
		for _, address := range []string{page, "offline.html#" + page} {
			t.Run(address, func(t *testing.T) {
				t.Parallel()
				b, figures := openAt(t, home, "citing.html"), figures
				if address != page {
					figures = within(".shown", figures)
				}
				b.emulate("", "prefers-reduced-motion", "reduce") // This comes first, or some figures would start by themselves.
				b.do(chromedp.Navigate(home + address))
				fresh := b.eval("%s", onEach("look", figures))
				b.eval("%s", onEach("handle", figures))
				handled := b.eval("%s", onEach("look", figures))
				for i, before := range strings.Split(fresh, "\n") {
					if before == strings.Split(handled, "\n")[i] {
						t.Fatalf("handling did not change %s", figures[i])
					}
				}

				b.do(chromedp.Reload())
				b.looks(figures, handled, "after a reload")
				b.leaveAndComeBack(true)
				b.looks(figures, handled, "back, from the cache")
				b.leaveAndComeBack(false)
				b.looks(figures, handled, "back, loaded anew")

				// These listeners come after those that store.
				b.eval(`['pagehide', 'visibilitychange'].forEach((name) => addEventListener(name, () => Object.keys(sessionStorage).forEach((key) =>
					sessionStorage.setItem(key, sessionStorage.getItem(key).replace(/\d(?=\D*$)|true/, '$&$&')))))`)
				b.do(chromedp.Reload())
				b.looks(figures, fresh, "with what was stored damaged")
			})
		}
	}
}

func TestEachVisitToAPageKeepsItsOwnGame(t *testing.T) {
	t.Parallel()
	home := serve(t, publish(t, testSite).files).URL + "/nim/"
	for _, visits := range [][]string{{"", "big.html", "index.html"}, {"offline.html", "offline.html#big.html", "offline.html#index.html"}} {
		b := openAt(t, home, visits[0])
		b.take(".kind-play", 3, 1)
		b.piles(".kind-play", "0, 4, 4")
		for _, next := range visits[1:] {
			b.eval("location.href = %q", home+next)
			b.until("location.href + document.readyState", next+"complete")
		}
		b.take(".kind-play", 2, 1)
		b.piles(".kind-play", "0, 3, 3")
		b.back()
		b.until("location.href", visits[1])
		b.back()
		b.piles(".kind-play", "0, 4, 4")
	}
}

func TestBackFromAnAnchorTakesBackNoMove(t *testing.T) {
	t.Parallel()
	b := open(t, "index.html")
	b.keys(".skip", "\r")
	b.until("location.hash", "page:main")
	b.take(".kind-play", 3, 1)
	b.piles(".kind-play", "0, 4, 4")
	b.back()
	b.until("location.hash + '.' + $('.arena').ariaLabel", ".Piles of 0, 4, 4")
}

func TestAFigureThatWasRebuiltStartsAfresh(t *testing.T) {
	t.Parallel()
	const figure = "```figure\nkind: marathon\npiles: %s\n```\n\nFigure: %s"
	h := serve(t, edition(t, fmt.Sprintf(figure, "2, 3", "First.")))
	b := openAt(t, h.URL+"/nim/", "")
	b.take("", 2, 1)
	for _, next := range [][]any{{"2, 3", "Reworded.", "2, 2"}, {"5, 1", "Other.", "5, 1"}} {
		h.put(edition(t, fmt.Sprintf(figure, next[:2]...)))
		b.do(chromedp.Reload())
		b.says("figcaption", next[1].(string))
		b.piles("", next[2].(string))
	}
}

func TestAFigureThatFailsIsReportedAndTheOthersStillStart(t *testing.T) {
	t.Parallel()
	b := open(t, "drills.html")
	b.beforeScripts(`reportError = (error) => (window.reported = error.name);
		new MutationObserver(() => document.querySelector('.kind-exercise [data-part="none"]')?.remove()).observe(document, {childList: true, subtree: true})`)
	b.do(chromedp.Reload())
	b.until("window.reported", "TypeError")
	b.says(".kind-practice"+part("status"), "Make a winning move")
}
