package browser

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// These try a page as a screen reader meets it.

// heard lists the page's accessibility tree, as "role: name".
func (b *tab) heard() (all []string) {
	b.Helper()
	tree, err := chromedp.Call(b.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	b.must(err)
	for _, node := range tree.Nodes {
		if node.Ignored || node.Name == nil {
			continue
		}
		var role, name string
		b.must(json.Unmarshal(node.Role.Value, &role))
		b.must(json.Unmarshal(node.Name.Value, &name))
		all = append(all, role+": "+strings.Join(strings.Fields(name), " "))
	}
	return all
}

func TestAFormulaNamesWhatHoldsItAndAPowerIsSpoken(t *testing.T) {
	t.Parallel()
	const text = "## Why $2^p$\n\n[$n + 1$](index.md)\n\n<details><summary>$k$</summary>So.</details>\n\n| $p$ |\n|---|\n| 1 |\n\n" +
		"It has `=g.n` stones, so $n > 1$ and more.\n\n```figure\nkind: board\npiles: 2^64\nid: g\n```"
	b := openAt(t, serve(t, edition(t, text)).URL+"/nim/", "")
	heard := b.heard()
	for _, want := range []string{"heading: Why 2ᵖ", "link: n + 1", "DisclosureTriangle: k", "columnheader: p", "StaticText: to the power"} {
		if !slices.Contains(heard, want) {
			t.Errorf("no %q in %q", want, heard)
		}
	}

	x, y := b.point("p:has(.power)", 0.02, 0.3)
	b.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(3)))
	b.until(`((clipboardData) => (document.body.dispatchEvent(new ClipboardEvent('copy', {clipboardData, bubbles: true})),
		clipboardData.getData('text/plain')))(new DataTransfer())`, "It has 1.84 × 10^19 stones, so n > 1 and more.")
}

func TestAGameCanBePlayedFromItsAnnouncements(t *testing.T) {
	t.Parallel()
	b := open(t, "index.html")
	b.emulate("", "prefers-reduced-motion", "reduce")
	const board, status = ".kind-play .tabletop", ".kind-play .status"
	b.says(status, "Pile 1 has 1. Pile 2 has 2. Pile 3 has 3.")
	b.keys(board, kb.ArrowRight+kb.Enter)
	b.until("$('"+status+"').textContent", "Your opponent took 2 from pile 3. Your move. Pile 2 has 4. Pile 3 has 4.")
	b.keys(board, kb.End+kb.Enter)
	b.until("$('"+status+"').textContent", "Your opponent took the last 8 stones. You lose")
}

func TestThePairingFigureSaysWhichPileHoldsWhichBundle(t *testing.T) {
	t.Parallel()
	b := openAt(t, serve(t, edition(t, "```figure\nkind: bundles\npiles: 4, 7\n```")).URL+"/nim/", "")
	const rows = "[...document.querySelectorAll('.pile-row .unseen')].map((words) => words.textContent).join('')"
	b.until(rows, "is in a bundle of 4. is in bundles of 4 and 2 and 1.")
	b.click(part("take-0"))
	b.until(rows, "is in bundles of 2 and 1. is in")
}
