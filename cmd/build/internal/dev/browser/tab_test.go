package browser

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	goruntime "runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

var (
	chromium context.Context // nil if there is none
	scratch  string          // a folder for the built sites
)

func TestMain(m *testing.M) {
	// A test spends much of its time waiting for a frame or for the opponent, so more run at once than there are cores.
	if err := flag.Set("test.parallel", fmt.Sprint(goruntime.GOMAXPROCS(0)+2)); err != nil {
		log.Fatal(err)
	}
	flag.Parse()
	status, err := run(m)
	if err != nil {
		log.Fatal(err)
	}
	os.Exit(status)
}

func run(m *testing.M) (int, error) {
	path := os.Getenv("CHROMIUM")
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "chrome"} {
		found, _ := exec.LookPath(name)
		path = cmp.Or(path, found)
	}
	if path == "" || testing.Short() {
		return m.Run(), nil
	}
	var err error
	if scratch, err = os.MkdirTemp("", "explosive-nim-"); err != nil {
		return 0, err
	}
	defer os.RemoveAll(scratch)
	if err := os.WriteFile(filepath.Join(scratch, blankPage), []byte("<!doctype html>"), 0o666); err != nil {
		return 0, err
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// Chromium's own toolbar and address bar are web pages, which it would load for every tab.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"+
			// These start a process ahead of need, and set up a frame afresh for every load. A page sees neither.
			"SpareRendererForSitePerProcess,RenderDocument"),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))...)
	defer stop()
	chromium, stop = chromedp.NewContext(allocator)
	defer stop()
	if err := chromedp.Do(chromium); err != nil {
		return 0, fmt.Errorf("starting %s: %w", path, err)
	}
	return m.Run(), nil
}

func missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(what)
	}
	t.Skip(what)
}

func needChromium(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("-short starts no browser")
	}
	if chromium == nil {
		missing(t, "no Chromium: install it, or set CHROMIUM to its path")
	}
}

// A tab opens at this size.
const deskWidth, deskHeight = 1200, 1400

// A tab fails its test on any script error, console error, or request outside its home.
type tab struct {
	testing.TB
	ctx  context.Context
	home string

	mu       sync.Mutex
	requests []string
}

func fileURL(folder string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(folder), "/") + "/"}).String()
}

// open opens a page of the test site from disk.
func open(t *testing.T, page string) *tab { return openAt(t, publish(t, testSite).home, page) }

func openAt(t testing.TB, home, page string) *tab {
	t.Helper()
	needChromium(t)
	ctx, cancel := context.WithTimeout(borrowWindow(t), 5*time.Minute)
	b := &tab{TB: t, ctx: ctx, home: home}
	var problems []string
	t.Cleanup(func() {
		cancel()
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, problem := range problems {
			t.Error(problem)
		}
	})
	b.do(chromedp.EmulateViewport(deskWidth, deskHeight))
	// Tests run side by side, and each must believe that its window is in front.
	_, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.must(err)
	b.must(chromedp.Listen(ctx, func(event any) {
		b.mu.Lock()
		defer b.mu.Unlock()
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			problems = append(problems, fmt.Sprintf("script error: %s %s:%d %+v", e.ExceptionDetails.Text, e.ExceptionDetails.URL, e.ExceptionDetails.LineNumber, e.ExceptionDetails.Exception))
		case *runtime.EventConsoleAPICalled:
			problems = append(problems, fmt.Sprintf("console %s: %s", e.Type, e.Args[0].Value))
		case *network.EventRequestWillBeSent:
			b.requests = append(b.requests, e.Request.URL)
			if !strings.HasPrefix(e.Request.URL, home) && !strings.HasPrefix(e.Request.URL, "data:") {
				problems = append(problems, "outside request: "+e.Request.URL)
			}
		case *network.EventLoadingFailed:
			if !e.Canceled && strings.HasPrefix(home, "file:") {
				problems = append(problems, "not loaded: "+e.ErrorText)
			}
		}
	}))
	b.do(chromedp.Navigate(home + page))
	return b
}

func (b *tab) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.must(chromedp.Do(b.ctx, steps...))
}

func (b *tab) emulate(media, feature, value string) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Media: media, Features: []*emulation.MediaFeature{{Name: feature, Value: value}},
	})
	b.must(err)
}

// onPaper shows the page as it prints. Emulation alone tells the scripts only at the next frame, which a test may outrun.
func (b *tab) onPaper() {
	b.Helper()
	b.eval("dispatchEvent(new Event('beforeprint'))")
	b.emulate("print", "prefers-color-scheme", "light")
}

// beforeScripts runs some code now, and in each later page before its own.
func (b *tab) beforeScripts(code string) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: code, RunImmediately: new(true)})
	b.must(err)
}

func (b *tab) try(expression string) (string, error) {
	return chromedp.Run(b.ctx, chromedp.Evaluate[string](
		"(async ($) => String(await ("+expression+")))((selector) => document.querySelector(selector))", chromedp.EvalAwaitPromise))
}

// eval returns the value of an expression as text. In it, $ is document.querySelector.
func (b *tab) eval(format string, args ...any) string {
	b.Helper()
	value, err := b.try(fmt.Sprintf(format, args...))
	b.must(err)
	return value
}

// until waits for an expression's value to hold some words. It outlasts a reload.
func (b *tab) until(expression, words string) {
	b.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(25 * time.Millisecond) {
		value, err := b.try(expression)
		if strings.Contains(strings.ReplaceAll(value, "\u00a0", " "), words) {
			return
		} else if time.Now().After(deadline) {
			b.Fatalf("%.300s is %.300q, without %.300q (%v)", expression, value, words, err)
		}
	}
}

// says waits for an element to show some words.
func (b *tab) says(selector, words string) {
	b.Helper()
	b.until(fmt.Sprintf("$(%q).innerText", selector), words)
}

// point brings an element into view, and returns the point at given fractions of its width and height.
func (b *tab) point(selector string, across, down float64) (x, y float64) {
	b.Helper()
	b.until(fmt.Sprintf("$(%q).checkVisibility()", selector), "true")
	_, err := fmt.Sscan(b.eval(`($(%[1]q).scrollIntoView({block: 'center'}), ((r) => (r.x + %[2]v * r.width) + ' ' + (r.y + %[3]v * r.height))($(%[1]q).getBoundingClientRect()))`,
		selector, across, down), &x, &y)
	b.must(err)
	return x, y
}

func (b *tab) click(selector string) {
	b.Helper()
	b.do(chromedp.MouseClickXY(b.point(selector, 0.5, 0.5)))
}

// back presses the browser's Back button. A script's history.back() can destroy its own page before it has answered,
// and chromedp.NavigateBack waits for a load, which not every step back has.
func (b *tab) back() {
	b.Helper()
	history, err := chromedp.Call(b.ctx, page.GetNavigationHistory, cdp.Empty{})
	b.must(err)
	_, err = chromedp.Call(b.ctx, page.NavigateToHistoryEntry, page.NavigateToHistoryEntryParams{EntryID: history.Entries[history.CurrentIndex-1].ID})
	b.must(err)
}

// keys focuses an element, selects any text in it, and types.
func (b *tab) keys(selector, keys string) {
	b.Helper()
	b.eval("($(%[1]q).focus(), $(%[1]q).select?.())", selector)
	b.do(chromedp.KeyEvent(keys))
}

// livePlot waits for a figure's plot to come alive, and returns its selector.
func (b *tab) livePlot(figure string) string {
	b.Helper()
	b.point(figure+part("plot"), 0, 0)
	b.until(fmt.Sprintf("$(%q).className", figure+part("plot")), "is-live")
	return figure + part("plot")
}

func part(name string) string { return ` [data-part="` + name + `"]` }
