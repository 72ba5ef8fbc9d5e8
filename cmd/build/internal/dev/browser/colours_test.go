package browser

import (
	"strings"
	"testing"
)

func TestADarkPageSavesALightPlotAndStaysDark(t *testing.T) {
	t.Parallel()
	b := open(t, "games/big.html")
	b.emulate("", "prefers-color-scheme", "dark")
	b.save("svg")
	if svg := b.eval("saved.text()"); !strings.Contains(svg, `stroke="rgb(6, 107, 91)"`) {
		t.Errorf("the measure is not in its light colour: %.400s", svg)
	}
	b.until("getComputedStyle($('.measure')).color", "rgb(85, 209, 182)")
}
