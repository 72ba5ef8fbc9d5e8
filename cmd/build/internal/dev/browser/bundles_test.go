package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const onePile = "figure:has(.gathering)"

func TestOnePileRegroups(t *testing.T) {
	t.Parallel()
	b := open(t, "bundles.html")
	b.do(chromedp.EmulateViewport(360, 700))
	b.says(onePile, "5 = 4 + 1")
	x, y := b.point(onePile+part("more"), 0.5, 0.5)
	for range 8 {
		b.do(chromedp.MouseClickXY(x, y)) // the button stays put
	}
	b.says(onePile, "13 = 8 + 4 + 1")
	b.says(onePile+part("sentence"), "in binary, 13 is 1101")
	b.until("[...document.querySelectorAll('.gathering .place')].map((p) => p.querySelectorAll('i').length)", "0,8,4,0,1")
	b.until("[...document.querySelectorAll('.bit')].map((bit) => bit.innerText)", "0,1,1,0,1")

	b.keys(onePile+part("stones"), kb.End)
	b.click(onePile + part("more"))
	b.says(onePile, "31 = 16 + 8 + 4 + 2 + 1")
}

func TestStonesTravelUnlessMotionIsReduced(t *testing.T) {
	t.Parallel()
	for _, try := range []struct{ preference, want string }{{"no-preference", "true"}, {"reduce", "false"}} {
		b := open(t, "bundles.html") // with no stone still moving from the last try
		b.emulate("screen", "prefers-reduced-motion", try.preference)
		moving := b.eval("($(%q).click(), $('.gathering').getAnimations({subtree: true}).length > 0)", onePile+part("more"))
		if moving != try.want {
			t.Errorf("with %s, moving is %s", try.preference, moving)
		}
	}
}
