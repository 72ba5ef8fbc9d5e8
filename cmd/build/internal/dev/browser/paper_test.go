package browser

import (
	"bytes"
	"fmt"
	"maps"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const paperSite = "testdata/paper"

// print makes a PDF, and returns the words on each of its pages.
func (b *tab) print() (sheets []string) {
	b.Helper()
	if _, err := exec.LookPath("pdftotext"); err != nil {
		b.Skip("no pdftotext: install Poppler")
	}
	pdf, err := chromedp.Call(b.ctx, page.PrintToPDF, page.PrintToPDFParams{})
	b.must(err)
	read := exec.CommandContext(b.ctx, "pdftotext", "-layout", "-", "-")
	read.Stdin = bytes.NewReader(pdf.Data)
	text, err := read.Output()
	b.must(err)
	for sheet := range strings.SplitSeq(strings.TrimSuffix(string(text), "\f"), "\f") {
		sheets = append(sheets, strings.Join(strings.Fields(sheet), " "))
	}
	return sheets
}

// onlyOnLast fails unless some words are on the last sheet, and on no other.
func onlyOnLast(t testing.TB, sheets []string, all ...string) {
	t.Helper()
	for _, words := range all {
		if first := slices.IndexFunc(sheets, func(s string) bool { return strings.Contains(s, words) }); first != len(sheets)-1 {
			t.Errorf("%q is first on page %d of %q", words, first+1, sheets)
		}
	}
}

func eitherWay(t *testing.T, name string, test func(*tab)) {
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts ", scripts), func(t *testing.T) {
			b := openAt(t, publish(t, paperSite).home, name)
			if !scripts {
				b.reloadWithoutScripts()
			}
			b.eval("document.querySelectorAll('figure details').forEach((e) => e.open = true)")
			test(b)
		})
	}
}

func TestTheHandoutHasContentsNumbersAndItsAnswersAtTheBack(t *testing.T) {
	t.Parallel()
	eitherWay(t, "offline.html#second.html", func(b *tab) {
		before := b.eval(inSight + " + document.title")
		sheets := b.print()
		if !regexp.MustCompile(`^A handout .*Contents 1 Guessing 2 Working it out Answers$`).MatchString(sheets[0]) {
			b.Errorf("the cover says %q", sheets[0])
		}
		for i, sheet := range sheets[1:] {
			if !regexp.MustCompile(fmt.Sprintf(`(Guessing|Working it out|Answers) %d$`, i+2)).MatchString(sheet) {
				b.Errorf("page %d has no chapter and number at its foot: %q", i+2, sheet)
			}
		}
		if !strings.Contains(sheets[1], "Heads") || !strings.Contains(sheets[1], "The answer is at the end, under Chapter 1.") {
			b.Errorf("the first chapter lacks its choices, or the way to their answer: %q", sheets[1])
		}
		if all := strings.Join(sheets, " "); !strings.Contains(all, "As we saw (Lemma 1), they do.") {
			b.Errorf("a citation says nothing on paper: %q", all)
		}
		onlyOnLast(b.TB, sheets, "Chapter 1. Guessing", "B: right.", "Wrong coin", "Lucky guess", "Seven exactly", "nim-sum")
		b.until(inSight+" + document.title", before)
	})
}

func TestAChapterPrintsItsAnswersAtItsEnd(t *testing.T) {
	t.Parallel()
	eitherWay(t, "index.html", func(b *tab) {
		b.none(".paper-only", "e.checkVisibility()", "shows on a screen")
		onlyOnLast(b.TB, b.print(), "B: right.", "Wrong coin", "Lucky guess")
		b.onPaper()
		b.none(".quiz details, .quiz .letter", `((look, other) => look.background !== other.background || look.borderColor !== other.borderColor)(
			getComputedStyle(e), getComputedStyle($(e.matches('.letter') ? '.wrong .letter' : '.wrong')))`, "marks the right choice")
	})
}

func TestPaperAsksThePositionThatItAnswers(t *testing.T) {
	t.Parallel()
	b := openAt(t, publish(t, paperSite).home, "second.html")
	b.take(".kind-practice", 2, 1)
	b.piles(".kind-practice", "1, 1")
	b.emulate("print", "prefers-color-scheme", "light") // with no beforeprint, as some browsers print
	b.until("[...document.querySelectorAll('.arena')].filter((e) => e.checkVisibility()).map((e) => e.ariaLabel).join('; ') + '.'", "Piles of 1, 2.")
}

func TestWhatPrintsDoesNotDependOnWhatWasTouched(t *testing.T) {
	t.Parallel()
	b := open(t, "offline.html")
	b.emulate("", "prefers-reduced-motion", "reduce")
	b.print() // which fetches the fonts that only paper needs
	b.eval("document.fonts.ready")
	before := b.print()
	for _, page := range slices.Sorted(maps.Keys(stateful)) {
		b.turnTo(page)
		b.eval("%s", onEach("handle", within(".shown", stateful[page])))
	}
	handled := b.eval("%s", onEach("look", []string{".shown figure"}))
	after := b.print()
	for i := range min(len(before), len(after)) {
		if before[i] != after[i] {
			t.Fatalf("page %d was\n%s\nand is\n%s", i+1, before[i], after[i])
		}
	}
	if len(before) != len(after) {
		t.Errorf("%d pages became %d", len(before), len(after))
	}
	b.looks([]string{".shown figure"}, handled, "after printing")
}

func TestPaperHasNoWordsForALivePageAndCutsNoTable(t *testing.T) {
	t.Parallel()
	eitherWay(t, "offline.html", func(b *tab) {
		all := strings.Join(b.print(), " ")
		if strings.Contains(all, "Press it") || strings.Contains(all, "Only for playing") || !strings.Contains(all, "Look at it, and then guess.") {
			b.Errorf("the handout says %q", all)
		}
		for size := 101; size <= 132; size++ {
			if !strings.Contains(all, fmt.Sprint(size)) {
				b.Errorf("the wide table lacks %d", size)
			}
		}
	})
	b := openAt(t, publish(t, paperSite).home, "second.html")
	b.says("article", "Press it, and then guess.")
	b.reloadWithoutScripts()
	b.says("article", "Look at it, and then guess.")
}

func TestNothingIsWiderThanPaper(t *testing.T) {
	t.Parallel()
	for _, source := range []string{testSite, paperSite, wideSite} {
		b := openAtWidth(t, source, "offline.html", a4Width)
		b.onPaper()
		b.none("article:not(.screen-only) :is(table, pre, img, p)", "box(e).right > document.documentElement.clientWidth", "runs off the page")
	}
}

func TestListingsWrapOnAPhone(t *testing.T) {
	t.Parallel()
	openAtWidth(t, paperSite, "second.html", phoneWidth).none(".listing pre", "e.scrollWidth > e.clientWidth", "scrolls sideways")
}

func TestNoBorderLiesOnThePapersEdge(t *testing.T) {
	t.Parallel()
	b := openAtWidth(t, testSite, "offline.html", a4Width)
	b.onPaper()
	b.none("article:not(.screen-only) :is(.panel, .kind-exercise, .callout, .quiz details)",
		"box(e).width && (box(e).left < 1 || box(e).right > document.documentElement.clientWidth - 1)", "would lose its border")
}

func TestAHintPrintsOpenAndEndsWithItsChapter(t *testing.T) {
	t.Parallel()
	eitherWay(t, "offline.html", func(b *tab) {
		b.none("details.typed", "e.open || e.querySelector('article')", "is open, or holds a chapter")
		if all := strings.Join(b.print(), " "); !strings.Contains(all, "A hint Think of twins.") {
			b.Errorf("the handout says %q", all)
		}
		b.none("details.typed", "e.open", "stays open")
	})
}
