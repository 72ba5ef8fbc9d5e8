//go:build linux

package otherbrowsers

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/color"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/output"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site"
)

const (
	testSite                 = "../../../testdata/site"
	enter, homeKey, rightKey = "\ue007", "\ue011", "\ue014"
)

// From page.css.
var stoneColour, measureColour = color.NRGBA{0x5d, 0x66, 0x72, 0xff}, color.NRGBA{0x06, 0x6b, 0x5b, 0xff}

func TestFirefox(t *testing.T) {
	t.Parallel()
	readTheSite(t, firefox(t))
}

func TestWebKit(t *testing.T) {
	t.Parallel()
	readTheSite(t, webKit(t))
}

func readTheSite(t *testing.T, send driver) {
	built, err := new(site.Builder).Build(t.Context(), os.DirFS(testSite))
	if fault.Fatal(err) {
		t.Fatal(fault.Report(err, testSite))
	}
	folder := t.TempDir()
	if _, err := output.Write(folder, built.Files, t.TempDir()); fault.Fatal(err) {
		t.Fatal(err)
	}
	alone := filepath.Join(t.TempDir(), "nim.html")
	must(t, os.WriteFile(alone, built.Files["offline.html"], 0o666))

	visit := func(name, address string, steps func(tab)) {
		t.Run(name, func(t *testing.T) {
			b := tab{t, send}
			must(t, b.call(navigate, object{"url": "about:blank"}, nil)) // or a change of hash would load nothing
			must(t, b.call(navigate, object{"url": address}, nil))
			steps(b)
		})
	}
	disk := "file://" + folder
	visit("play", disk+"/play.html", func(b tab) { b.play("") })
	visit("replay", disk+"/games/opening.html", tab.replay)
	visit("plot", disk+"/big.html", func(b tab) { b.plot("") })
	visit("play in one file", "file://"+alone+"#play.html", func(b tab) { b.play(`[id="play.html"]`) })
	visit("plot in one file", "file://"+alone+"#big.html", func(b tab) { b.plot(`[id="big.html"]`) })

	host := httptest.NewServer(http.StripPrefix("/nim", http.FileServer(http.Dir(folder))))
	defer host.Close()
	visit("save on this device", host.URL+"/nim/", func(b tab) {
		b.says(".device", "Save on this device")
		b.click(".device button")
		b.says(".device", "Saved.")
	})
	host.Close()
	visit("play with no server", host.URL+"/nim/play.html", func(b tab) { b.play("") })
	visit("plot with no server", host.URL+"/nim/big.html", func(b tab) { b.plot("") })

	host = httptest.NewServer(http.FileServer(http.Dir(folder)))
	defer host.Close()
	visit("come back", host.URL+"/play.html#piles=3+5+7", func(b tab) { b.comeBack("") })
	visit("come back in one file", "file://"+alone+"#piles=3+5+7", func(b tab) { b.comeBack(`[id="play.html"]`) })
}

// play wins from 3, 4, 5: a move by mouse, a typed one, and then fast-forward.
func (b tab) play(within string) {
	const piles, idle = "e.getAttribute('aria-label')", "e.getAnimations({subtree: true}).length === 0"
	b.paints(within+" .pebble", stoneColour, 20)
	b.until(within+" .tabletop.is-free", idle, "true")
	b.click(within + ` [data-pile="0"] [data-take="2"]`)
	b.until(within+" .arena", piles, "Piles of 1, 4, 4")
	b.until(within+" .tabletop.is-free", idle, "true")
	b.click(within + part("typed") + " summary")
	b.keys(within+part("amount"), "2^0"+enter)
	b.until(within+" .arena", piles, "Piles of 0, 7, 8")
	b.until(within+" .tabletop.is-free", idle, "true")
	b.click(within + part("rush"))
	b.says(within+part("status"), "You win")
}

// comeBack makes a move, and finds it again after a reload, after another page, and after a link to another game.
func (b tab) comeBack(within string) {
	const played = "Piles of 1, 5, 4"
	const piles = "e.getAttribute('aria-label') + (window.left ? ', not yet reloaded' : '.')"
	b.click(within + ` [data-pile="0"] [data-take="2"]`)
	b.until(within+" .arena", piles, played)
	b.until("body", "(window.left = true)", "true")
	must(b.T, b.call(refresh, object{}, nil))
	b.until(within+" .arena", piles, played+".")

	for _, uncached := range []string{"true", "(addEventListener('unload', () => {}), true)"} {
		b.until("body", uncached, "true")
		must(b.T, b.call(navigate, object{"url": "about:blank"}, nil))
		must(b.T, b.call(back, object{}, nil))
		b.until(within+" .arena", piles, played)
	}
	b.click(within + ` a[href^="#piles"]`)
	b.says(within+" .arena", "2,015 piles")
	must(b.T, b.call(back, object{}, nil))
	b.until(within+" .arena", piles, played)
}

func (b tab) replay() {
	b.click(part("next"))
	b.says(part("sentence"), "Move 1.")
	b.click(part("next"))
	b.says(part("sentence"), "Move 2. Beta takes 1 stone from pile 2. It explodes")
	b.says(part("bars"), "M = 32")
	b.paints(part("board"), stoneColour, 100)
}

func (b tab) plot(within string) {
	plot := within + part("plot")
	b.until(plot, "(e.scrollIntoView({block: 'center'}), e.className)", "is-live")
	b.paints(plot+" .live", measureColour, 200)
	b.keys(plot, homeKey+rightKey)
	b.says(within+part("spoken"), "M falls by exactly")
}

func part(name string) string { return ` [data-part="` + name + `"]` }

type tab struct {
	*testing.T
	send driver
}

func (b tab) call(c command, args object, value any) error {
	reply, err := b.send(c, args)
	if err != nil {
		return err
	}
	return json.Unmarshal(reply, &struct{ Value any }{value})
}

// until waits for an expression's value to hold some words. In it, e is the selector's element.
func (b tab) until(selector, expression, words string) {
	b.Helper()
	script := "const e = document.querySelector(arguments[0]); return String(e && " + expression + ")"
	eventually(b.T, func() error {
		var value string
		err := b.call(execute, object{"script": script, "args": []string{selector}}, &value)
		if strings.Contains(strings.ReplaceAll(value, "\u00a0", " "), words) {
			return nil
		}
		return fmt.Errorf("%s of %s is %.300q, without %q (%v)", expression, selector, value, words, err)
	})
}

func (b tab) says(selector, words string) {
	b.Helper()
	b.until(selector, "e.innerText", words)
}

// element brings an element into view, once the fonts can no longer move it, and returns its id.
func (b tab) element(selector string) string {
	b.Helper()
	b.until(selector, "(e.scrollIntoView({block: 'center'}), document.fonts.status)", "loaded")
	var found map[string]string
	must(b.T, b.call(find, object{"using": "css selector", "value": selector}, &found))
	return found["element-6066-11e4-a52e-4f735466cecf"] // the key that WebDriver prescribes
}

func (b tab) click(selector string) {
	b.Helper()
	must(b.T, b.call(click, object{"id": b.element(selector)}, nil))
}

func (b tab) keys(selector, keys string) {
	b.Helper()
	must(b.T, b.call(sendKeys, object{"id": b.element(selector), "text": keys}, nil))
}

// paints waits for a photograph of an element to have at least so many pixels of a colour.
func (b tab) paints(selector string, colour color.NRGBA, least int) {
	b.Helper()
	eventually(b.T, func() error {
		var file []byte
		if err := b.call(screenshot, object{"id": b.element(selector), "full": false}, &file); err != nil {
			return err
		}
		picture, err := png.Decode(bytes.NewReader(file))
		must(b.T, err)
		count := 0
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				if color.NRGBAModel.Convert(picture.At(x, y)) == colour {
					count++
				}
			}
		}
		if count < least {
			return fmt.Errorf("%s has %d pixels of %v; want at least %d", selector, count, colour, least)
		}
		return nil
	})
}
