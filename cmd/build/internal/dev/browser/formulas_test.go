package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAFormulaIsCopiedOnce(t *testing.T) {
	t.Parallel()
	b := openAtWidth(t, wideSite, "text.html", phoneWidth)
	got := b.eval(`(() => {
		const paragraphs = document.querySelectorAll('article p');
		getSelection().setBaseAndExtent(paragraphs[0], 0, paragraphs[1].querySelector('.katex-html .mord'), 0);
		const clipboardData = new DataTransfer();
		document.body.dispatchEvent(new ClipboardEvent('copy', { clipboardData, bubbles: true }));
		return clipboardData.getData('text/plain');
	})()`)
	if want := "So M = 2^(p − 1) ⋅ n_1, or (a + 1)/b, 3(1/2)n = 1/(2n), 2^2 k < 2^(2k), √2 x < √(2x), log_2 x′ + ∑_(i = 1)^n a_i.\n\nThen a ⊕ b"; got != want {
		t.Errorf("copied %q, want %q", got, want)
	}
}

func TestWhatTouchesAFormulaWrapsWithIt(t *testing.T) {
	t.Parallel()
	b := openAtWidth(t, wideSite, "text.html", phoneWidth)
	for width := int64(280); width < 420; width += 4 {
		b.do(chromedp.EmulateViewport(width, 800))
		b.none("article li", `((all, first, last) => all[first].left < all[first - 1].left || all[last + 1].left < all[last].left)(
			ink(e), ...((before, n) => [before, before + n - 1])(e.textContent.replace(/\s/g, '').indexOf('(') + 1, ink(e.querySelector('.katex')).length))`,
			"has a formula that is parted from what touches it")
		b.pageFits()
	}
}

func TestAColouredFormulaShowsInTheDark(t *testing.T) {
	t.Parallel()
	b := openAtWidth(t, wideSite, "text.html", phoneWidth)
	b.emulate("", "prefers-color-scheme", "dark")
	const onLight = "getComputedStyle(e).backgroundColor === 'rgb(252, 250, 245)' && getComputedStyle(e).color === 'rgb(35, 33, 29)'"
	b.none("blockquote .katex", "!("+onLight+")", "is not dark on light")
	b.none("article > p .katex", onLight, "has a ground that it does not need")
}
