package browser

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const (
	labelled    = "[...document.querySelectorAll('.atlas .outcome')].filter((word) => word.checkVisibility({visibilityProperty: true})).length"
	shownArrows = "document.querySelectorAll('.arrow.shown').length"
)

func TestLabellingTheMap(t *testing.T) {
	t.Parallel()
	b := open(t, "reach.html")
	const place = "$('[data-part=won]').getBoundingClientRect().top - $('.atlas').getBoundingClientRect().top"
	b.until(labelled+" + ' ' + "+shownArrows, "12 5")
	b.click(part("again"))
	b.click(part("won"))
	before := b.eval(place)
	b.says(part("reply"), "Not so. The other player took the last stone")
	b.click(part("lost"))
	b.click(part("lost"))
	b.says(part("reply"), "Not so. From 1 you can move to the empty table")
	b.click(part("won"))
	b.says(part("question"), "from 2.")
	if got := b.eval(labelled); got != "2" || b.eval(place) != before {
		t.Errorf("%s positions are labelled, or the buttons have moved", got)
	}
	b.click(part("fill"))
	b.says(part("question"), "The start is won")
	b.until(labelled, "12")
	b.click(part("again"))
	b.until(labelled+" == 0", "true")
	b.onPaper()
	b.until(labelled+" == 12", "true")
}

func TestPointingAtTheMap(t *testing.T) {
	t.Parallel()
	b := open(t, "reach.html")
	b.keys(part("sheet"), kb.ArrowDown)
	b.says(part("reply"), "From 2, 3 you can move to")
	b.until(shownArrows+" == 5", "true")
	b.click(`[data-piles="1, 1"]`)
	b.says(part("reply"), "From 1, 1 you can move to 2.")
	b.until(shownArrows+" == 1", "true")
}
