package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	onePile = "figure:has(.gathering)"
	pairing = "figure:has(.nudges)"
)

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

func TestPairingOffByHand(t *testing.T) {
	t.Parallel()
	b := open(t, "bundles.html")
	b.do(chromedp.EmulateViewport(360, 700))
	said := pairing + part("sentence")
	b.says(said, "A bundle of 2 is unpaired, so the nim-sum is 2.")
	b.click(pairing + part("take-1"))
	b.says(said, "You have taken 1 from pile 2. Bundles of 4 and 1 are still unpaired, so the nim-sum is 4 + 1 = 5.")
	b.until("[...$('.pairing').querySelectorAll('.unpaired')].map((lit) => lit.querySelectorAll('i').length)", "4,1")

	b.keys(pairing+part("take-0"), kb.Enter+kb.Enter) // restores pile 2, and keeps the focus
	b.says(said, "You have taken 2 from pile 1. Everything now pairs off")
	b.until("[...$('.pairing').querySelectorAll('.row-head b')].map((size) => size.innerText)", "1,4,5")

	b.keys(pairing+part("back-0"), kb.Enter+kb.Enter+kb.Enter) // one too many
	b.until("'>' + $('"+said+"').innerText", ">A bundle of 2 is unpaired")
}
