package browser

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// A new window, with its process and its cold caches, costs Chromium more than most tests do. So tests hand theirs on.
var spare struct {
	sync.Mutex
	windows []target.ID
}

// blankPage is in the scratch folder. Unlike about:blank, it keeps the process that the pages on disk use.
const blankPage = "blank.html"

// borrowWindow returns a blank window for the length of a test.
// Each test attaches to it anew, and Chromium drops a test's emulation and injected scripts when it detaches.
func borrowWindow(t testing.TB) context.Context {
	options := []chromedp.ContextOption{chromedp.WithDetachOnCancel()}
	spare.Lock()
	if last := len(spare.windows) - 1; last >= 0 {
		options = append(options, chromedp.WithTargetID(spare.windows[last]))
		spare.windows = spare.windows[:last]
	}
	spare.Unlock()

	window, detach := chromedp.NewContext(chromium, options...)
	if err := chromedp.Do(window); err != nil {
		detach()
		t.Fatal(err)
	}
	id := chromedp.FromContext(window).Target.TargetID
	t.Cleanup(func() {
		reusable := !t.Failed() && wipe(window) == nil
		detach()
		if !reusable {
			_, _ = chromedp.CallBrowser(chromium, target.CloseTarget, target.CloseTargetParams{TargetID: id}) // It may be gone already.
			return
		}
		spare.Lock()
		defer spare.Unlock()
		spare.windows = append(spare.windows, id)
	})

	// With these on, Chromium reports every style sheet and document, and no test reads them.
	_, cssErr := chromedp.Call(window, css.Disable, cdp.Empty{})
	_, domErr := chromedp.Call(window, dom.Disable, cdp.Empty{})
	if err := errors.Join(cssErr, domErr); err != nil {
		t.Fatal(err)
	}
	return window
}

// wipe leaves a window blank, with no history and nothing stored.
func wipe(window context.Context) error {
	const forget = "sessionStorage.clear(); Storage.prototype.setItem = () => {}" // A page stores its figures as it is left.
	ctx, cancel := context.WithTimeout(window, 30*time.Second)
	defer cancel()
	if err := chromedp.Do(ctx, chromedp.Evaluate[chromedp.Void](forget), chromedp.Navigate(fileURL(scratch)+blankPage)); err != nil {
		return err
	}
	_, err := chromedp.Call(ctx, page.ResetNavigationHistory, cdp.Empty{})
	return err
}

// This is not parallel, so that each round gets the window of the one before.
func TestAWindowIsHandedOnWithNothingOfTheLastTest(t *testing.T) {
	const state = `JSON.stringify([history.length, sessionStorage.left, window.injected, innerWidth, navigator.maxTouchPoints,
		...['print', '(prefers-color-scheme: dark)', '(hover: none)', '(pointer: coarse)'].map((query) => matchMedia(query).matches)])`
	var fresh string
	var first target.ID
	for round := range 2 {
		t.Run(fmt.Sprint("round ", round), func(t *testing.T) {
			b := open(t, "index.html")
			now, id := b.eval(state), chromedp.FromContext(b.ctx).Target.TargetID
			if fresh == "" {
				fresh, first = now, id
			} else if now != fresh || id != first {
				t.Errorf("window %s began as %s, and then window %s as %s", first, fresh, id, now)
			}
			b.beforeScripts("window.injected = true")
			b.onAPhone().emulate("print", "prefers-color-scheme", "dark")
			b.eval("(location.hash = 'on', addEventListener('pagehide', () => sessionStorage.setItem('left', 1)), sessionStorage.setItem('left', 1))")
		})
	}
}
