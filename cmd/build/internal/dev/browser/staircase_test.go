package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestAStaircaseIsAsTallAsTheMeasureAndTellsEachMove(t *testing.T) {
	t.Parallel()
	b, figure := open(t, "notes/results.html"), ".kind-staircase"
	b.until(`[...document.querySelectorAll('.staircase .step')].map((step) => Math.round(48 * [...step.querySelectorAll('.load')]
		.reduce((sum, load) => sum + load.offsetHeight, 0) / step.querySelector('.rise').offsetHeight) + ':' + step.querySelectorAll('.cut').length)`,
		"48:0,40:0,32:4")
	b.keys(figure+part("stairs"), kb.End)
	b.says(figure+part("sentence"), "M falls by 23 × 1 = 8, to 32.")
	b.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Reload())
	b.do(chromedp.TapXY(b.point(figure+` [data-move="1"]`, 0.5, 0.5)))
	b.says(figure+part("sentence"), "Move 1. Alpha takes 1 stone")
}
