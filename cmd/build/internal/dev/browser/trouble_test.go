package browser

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/bundle"
)

// These try a saved copy when things go wrong.

func TestASaveThatHangsCanBeCancelledOrOvertaken(t *testing.T) {
	t.Parallel()
	h := serve(t, edition(t, "Slow."))
	b := openAt(t, h.URL+"/nim/", "")
	h.stall("NOTICES.txt")
	b.pressDevice("Save on this device")
	b.until("caches.keys().then((names) => names.length)", "1")
	b.pressDevice("Cancel")
	b.says(".device", "Read and play")
	b.until(whatIsSaved, "[[],[]]")

	b.pressDevice("Save on this device")
	b.until("caches.keys().then((names) => names.length)", "1")
	b.do(chromedp.Navigate(b.home + secondPage))
	b.says(".device", "Saving…")
	h.meddle(nil) // The request that hangs stays hung.
	b.pressDevice("Cancel")
	b.saveOnDevice()
}

// hurried returns a site whose waits for the network are a tenth as long.
func hurried(files map[string][]byte) map[string][]byte {
	const hurry = "{ const later = setTimeout; setTimeout = (f, ms, ...rest) => later(f, ms >= 20000 ? ms / 10 : ms, ...rest) }"
	files = maps.Clone(files)
	sums := map[string]string{}
	_ = json.Unmarshal(files["saved-site.json"], &sums) // A save would fail if this did.
	for _, name := range []string{"saved-site.js", "static/" + bundle.Script} {
		files[name] = append([]byte(hurry), files[name]...)
		if sums[name] != "" {
			sums[name] = fmt.Sprintf("%x", sha256.Sum256(files[name]))
		}
	}
	files["saved-site.json"], _ = json.Marshal(sums)
	return files
}

func TestSilenceAtAnyStepEndsASaveWhichCanThenBeTriedAgain(t *testing.T) {
	t.Parallel()
	for _, step := range []struct{ destination, silent, told string }{
		{"empty", "saved-site.js", "The site cannot be reached."},
		{"serviceworker", "saved-site.js", "The site cannot be reached."},
		{"", "saved-site.json", "The site cannot be reached."},
		{"", "NOTICES.txt", "A file did not come through."},
	} {
		t.Run(step.destination+" "+step.silent, func(t *testing.T) {
			t.Parallel()
			h := serve(t, hurried(edition(t, "Slow.")))
			b := openAt(t, h.URL+"/nim/", "")
			release := h.stallOnly(step.destination, step.silent)
			b.pressDevice("Save on this device")
			b.says(".device", "Nothing was saved. "+step.told)
			release()
			b.saveOnDevice()
		})
	}
}

func TestARetryAfterCancelDoesNotWaitForTheFirstTry(t *testing.T) {
	t.Parallel()
	h := serve(t, edition(t, "Slow."))
	b := openAt(t, h.URL+"/nim/", "")
	b.says(".device", "Save on this device")
	h.stall("")
	b.pressDevice("Save on this device")
	b.pressDevice("Cancel")
	h.meddle(nil) // The request that hangs stays hung.
	b.saveOnDevice()
}

func TestASaveGoesOnIfTheReaderLeavesAtOnce(t *testing.T) {
	t.Parallel()
	h := serve(t, edition(t, "Slow."))
	b := openAt(t, h.URL+"/nim/", "")
	release := h.stall("saved-site.js")
	b.pressDevice("Save on this device")
	b.do(chromedp.Navigate(b.home + secondPage))
	b.says(".device", "Saving…")
	release()
	b.says(".device", "Saved.")
}

func TestAnotherPageTellsThatASaveHasFailed(t *testing.T) {
	t.Parallel()
	broken := maps.Clone(edition(t, "Broken."))
	delete(broken, "static/third_party/NOTICES.txt")
	h := serve(t, broken)
	b := openAt(t, h.URL+"/nim/", "")
	release := h.stall("NOTICES.txt")
	b.pressDevice("Save on this device")
	b.until("caches.keys().then((names) => names.length)", "1")
	b.do(chromedp.Navigate(b.home + secondPage))
	b.says(".device", "Saving…")
	release()
	b.says(".device", "Nothing was saved.")
}

func TestALostMessageIsSentAgain(t *testing.T) {
	t.Parallel()
	b := openAt(t, serve(t, edition(t, "Once.")).URL+"/nim/", "")
	b.eval("((post) => (ServiceWorker.prototype.postMessage = () => (ServiceWorker.prototype.postMessage = post), 0))(ServiceWorker.prototype.postMessage)")
	b.saveOnDevice()
}

func TestTheSavedCopyAnswersWhenTheHostTurnsReadersAway(t *testing.T) {
	t.Parallel()
	h := serve(t, edition(t, "Kept."))
	b := openAt(t, h.URL+"/nim/", "")
	b.saveOnDevice()
	for _, status := range []int{http.StatusForbidden, http.StatusTooManyRequests} {
		h.meddle(func(w http.ResponseWriter, _ *http.Request) bool {
			http.Error(w, "Go away.", status)
			return true
		})
		b.do(chromedp.Reload())
		b.says("article", "Kept.")
	}
	h.stop()
	b.do(chromedp.Navigate(b.home + "100%.html"))
	b.says("article", "There is no page at this address.")
}

func TestAFailedUpdateIsToldWithItsCause(t *testing.T) {
	t.Parallel()
	first, second := edition(t, "First."), edition(t, "Second.")
	h := serve(t, first)
	b := openAt(t, h.URL+"/nim/", "")
	b.saveOnDevice()

	h.put(second)
	h.meddle(func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Query().Has("v") && strings.HasSuffix(r.URL.Path, ".html") {
			w.WriteHeader(http.StatusServiceUnavailable)
			return true
		}
		return false
	})
	b.do(chromedp.Reload())
	b.says(".device", "out of date: a newer one has not arrived. A file did not come through.")

	half := maps.Clone(second)
	half["a é+b.html"] = first["a é+b.html"]
	h.put(half)
	h.meddle(nil)
	b.do(chromedp.Reload())
	b.says(".device", "out of date: a newer one has not arrived. The site’s files do not match their list")

	h.stop()
	b.do(chromedp.Reload())
	b.says("article", "First.")
	b.says(".device", "out of date: a newer one has not arrived. The site cannot be reached.")
}

func TestOfflineAddressesAnswerAsTheHostWould(t *testing.T) {
	t.Parallel()
	h := serve(t, publish(t, testSite).files)
	b := openAt(t, h.URL+"/", "nim/")
	b.says("[data-online]", "prints as a handout")
	b.saveOnDevice()
	h.stop()
	b.do(chromedp.Navigate(h.URL + "/nim/games"))
	b.until("location.pathname + ' ' + Boolean($('.gallery'))", "/nim/games/ true")
	b.until("$('[data-online]').hidden", "true")
	b.do(chromedp.Navigate(h.URL + "/nim/no/such/page"))
	b.says("article", "There is no page at this address.")
	b.until("$('main [data-home]').pathname + '.'", "/nim/.")
}

func TestASiteThatIsTakenDownStaysSavedAndAWithdrawnPageDoesNot(t *testing.T) {
	t.Parallel()
	files := edition(t, "Kept.")
	h := serve(t, files)
	b := openAt(t, h.URL+"/nim/", "")
	b.saveOnDevice()
	fewer := maps.Clone(files)
	delete(fewer, "a é+b.html")
	h.put(fewer)
	b.do(chromedp.Navigate(b.home + secondPage))
	b.says("article", "There is no page")
	// If the site went while this page was still looking for the way home, it would look in the folder above.
	b.until("$('[data-home]').href", b.home)

	h.put(nil)
	b.do(chromedp.Navigate(b.home))
	b.says("article", "Kept.")
	b.says(".device", "no longer published")
	b.pressDevice("Remove")
	b.until(whatIsSaved, "[[],[]]")
}

func TestASavedFileIsServedInRanges(t *testing.T) {
	t.Parallel()
	source := t.TempDir()
	if err := os.CopyFS(source, fstest.MapFS{"content/index.md": {Data: []byte("[A sound](a.txt)")}, "content/a.txt": {Data: []byte("0123456789")}}); err != nil {
		t.Fatal(err)
	}
	h := serve(t, publish(t, source).files)
	b := openAt(t, h.URL+"/nim/", "")
	b.saveOnDevice()
	for _, then := range []func(){h.stop, func() {}} {
		for _, c := range []struct{ asked, want string }{
			{"2-4", "206 bytes 2-4/10 234."}, {"7-", "206 bytes 7-9/10 789."}, {"-2", "206 bytes 8-9/10 89."},
			{"8-99", "206 bytes 8-9/10 89."}, {"10-", "416 bytes */10"},
		} {
			b.until(fmt.Sprintf(`fetch('a.txt', {headers: {Range: 'bytes=%s'}, cache: 'no-store'}).then(async (r) =>
				[r.status, r.headers.get('Content-Range'), await r.text()].join(' ') + '.')`, c.asked), c.want)
		}
		then()
	}
}

func TestADoubleTapOnRemoveOnlyRemoves(t *testing.T) {
	t.Parallel()
	b := openAt(t, serve(t, edition(t, "Once.")).URL+"/nim/", "")
	b.beforeScripts("navigator.storage.persist = async () => (window.asked = true)")
	b.saveOnDevice()
	b.until("window.asked", "true")
	// The second tap comes as soon as the button has changed.
	b.eval("new MutationObserver((_, watcher) => (watcher.disconnect(), $('.device button').click())).observe($('.device'), {attributeFilter: ['data-state']})")
	b.eval("(window.later = setTimeout, setTimeout = (f, ms, ...rest) => later(f, 20 * ms, ...rest))") // however busy the machine
	b.pressDevice("Remove")
	b.until("$('.device').dataset.state + '.' + await "+whatIsSaved, "unsaved.[[],[]]")
}

// The format is in docs/internals.md. This copy's script is one that the site no longer has.
func TestACopyInFormat1OpensAndBringsItselfUpToDate(t *testing.T) {
	t.Parallel()
	h := serve(t, edition(t, "New."))
	b := openAt(t, h.URL+"/nim/", "")
	old, _ := json.Marshal(map[string][]string{
		"index.html":          {"0000000000aa", "text/html", `<link rel="icon" href="data:,"><article></article><script src="static/js/joined.js?v=1111111111"></script>`},
		"static/js/joined.js": {"1111111111bb", "text/javascript", `document.querySelector('article').append('Old.')`},
	})
	b.eval(`(async (files) => {
		const cache = await caches.open('explosive-nim /nim/ 1');
		for (const [path, [sum, type, text]] of files) await cache.put(path + '?v=' + sum.slice(0, 10), new Response(text, {headers: {'Content-Type': type}}));
		await cache.put('saved-site.json', new Response(JSON.stringify(Object.fromEntries(files.map(([path, [sum]]) => [path, sum])))));
		await navigator.serviceWorker.register('saved-site.js');
		await navigator.serviceWorker.ready;
	})(Object.entries(%s))`, old)
	h.meddle(func(w http.ResponseWriter, _ *http.Request) bool {
		w.WriteHeader(http.StatusBadGateway)
		return true
	})
	b.do(chromedp.Reload())
	b.says("article", "Old.")

	h.meddle(nil)
	b.do(chromedp.Reload())
	b.until("caches.keys().then((names) => names.length + ' ' + names[0].endsWith(' 1'))", "1 false")
	h.stop()
	b.do(chromedp.Navigate(b.home + secondPage))
	b.says("article", "New.")
	b.says(".device", "Saved.")
}

func TestASaveIsNotUndoneByAnEarlierCancel(t *testing.T) {
	t.Parallel()
	h := serve(t, edition(t, "Kept."))
	b := openAt(t, h.URL+"/nim/", "")
	h.stall("NOTICES.txt")
	b.pressDevice("Save on this device")
	b.until("caches.keys().then((names) => names.length)", "1")

	// The browser's look for a newer worker hangs, and Cancel's removal of the worker queues behind it.
	release := h.stallIf(func(r *http.Request) bool {
		return r.Header.Get("Sec-Fetch-Dest") == "serviceworker" || strings.HasSuffix(r.URL.Path, "NOTICES.txt")
	})
	b.eval("void (await navigator.serviceWorker.ready).update().catch(() => {})")
	b.pressDevice("Cancel")
	b.pressDevice("Save on this device")
	b.until("new Promise((resolve) => setTimeout(resolve, 1500)).then(() => $('.device').dataset.state)", "saving")
	release()
	b.says(".device", "Saved.")
	h.stop()
	b.do(chromedp.Navigate(b.home + secondPage))
	b.says("article", "Kept.")
}

func TestAReplyThatCannotBeReadIsNoReport(t *testing.T) {
	t.Parallel()
	b := openAt(t, serve(t, edition(t, "Once.")).URL+"/nim/", "")
	b.saveOnDevice()
	b.beforeScripts(`ServiceWorker.prototype.postMessage = (_, [port]) => port.postMessage('saved');
		{ const later = setTimeout; setTimeout = (f, ms, ...rest) => later(f, ms === 4000 ? 1000 : ms, ...rest) }`)
	b.do(chromedp.Reload())
	b.says(".device", "Remove the saved copy\nThis browser did not say what it has saved.")
}

func TestBlockedSiteDataIsNotBlamedOnTheNetwork(t *testing.T) {
	t.Parallel()
	b := openAt(t, serve(t, edition(t, "Once.")).URL+"/nim/", "")
	b.eval("(navigator.serviceWorker.register = () => Promise.reject(new DOMException('Denied', 'NotSupportedError')), 0)")
	b.pressDevice("Save on this device")
	b.says(".device", "Nothing was saved. This browser is set not to let the site store anything.")
}
