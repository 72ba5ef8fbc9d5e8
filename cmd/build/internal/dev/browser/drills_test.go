package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestKeepingAGameGoing(t *testing.T) {
	t.Parallel()
	const figure = ".kind-marathon"
	b := open(t, "drills.html")
	b.take(figure, 2, 2)
	b.take(figure, 1, 2)
	b.says(figure+part("status"), "Beta takes the last stone, on move 2. It can last longer than that.")
	b.says(figure+part("score"), "Your best 2\nRecord 5")

	b.click(figure + part("again"))
	b.keys(figure+part("board"), kb.ArrowRight+kb.Enter+kb.ArrowRight+kb.Enter)
	b.onAPhone()
	for range 3 {
		b.settle(figure)
		b.touch(stone(figure, 2, 1))
	}
	b.says(figure+part("status"), "No game from these piles is longer.")
	b.until(fmt.Sprintf("$(%q).ariaLabel", figure+" .staircase"), "M runs 12, 8, 6, 4, 2, 0")
}

func TestPractice(t *testing.T) {
	t.Parallel()
	const figure = ".kind-practice"
	b := open(t, "drills.html")
	b.click(figure + part("none"))
	b.says(figure+part("status"), "There is one: the nim-sum is 3")
	b.take(figure, 1, 1)
	b.says(figure+part("status"), "Not that. Now the nim-sum is 4, with an odd count in the 4s column.")
	b.click(figure + part("next"))
	b.take(figure, 2, 1)
	b.says(figure+part("status"), "Right.")
	b.says(figure+part("score"), "Solved 1\nAt the first try 0")

	// The test works each answer out for itself.
	b.unfold(figure)
	sizes := map[string]bool{}
	for solved := 1; solved <= 8; solved++ {
		b.keys(figure+part("next"), kb.Enter)
		var pile, take int
		var count string
		_, err := fmt.Sscan(b.eval(`((piles, sum = piles.reduce((a, b) => a ^ b), i = piles.findIndex((a) => (a ^ sum) < a)) =>
			[i + 1, sum && piles[i] - (piles[i] ^ sum), piles.length].join(' '))($(%q).ariaLabel.match(/\d+/g).map(Number))`, figure+" .arena"),
			&pile, &take, &count)
		b.must(err)
		if sizes[count] = true; pile == 0 {
			b.keys(figure+part("none"), kb.Enter)
		} else {
			b.keys(figure+part("pile"), fmt.Sprint(pile, kb.Tab, take, kb.Enter))
		}
		b.says(figure+part("score"), fmt.Sprint("first try ", solved))
	}
	if len(sizes) != 3 {
		t.Errorf("the positions had %v piles", sizes)
	}
	b.do(chromedp.Reload())
	b.says(figure+part("score"), "first try 8")
	b.says(figure+part("status"), "Right.")

	// A stray press, right or wrong, takes nothing away.
	b.click(figure + part("next"))
	b.click(figure + part("none"))
	b.until(fmt.Sprintf("/Solved (9|10)\\sAt the first try [89]/.test($(%q).innerText)", figure+part("score")), "true")
}

func TestCaptionsPromiseOnlyWhatTheReaderCanDo(t *testing.T) {
	t.Parallel()
	b := open(t, "drills.html")
	b.says(".kind-marathon figcaption", "The staircase grows")
	b.says(".kind-practice figcaption", "Fresh positions")
	b.reloadWithoutScripts()
	b.none("figcaption", "/staircase|Fresh/.test(e.innerText)", "speaks of what needs a script")
}

func TestAnExerciseIsAnsweredOnTheBoard(t *testing.T) {
	t.Parallel()
	const figure = ".kind-exercise"
	b := open(t, "drills.html").onAPhone()
	b.touch(stone(figure, 3, 1))
	b.says(figure+part("status"), "Not that. Every column was even, so no move wins.")
	b.says(figure+" .chief"+`[data-part="next"]`, "Try again")
	b.touch(figure + part("next"))
	b.piles(figure, "1, 2, 3")
	b.touch(figure + part("none"))
	b.says(figure+part("status"), "Right. Every column is already even")
	b.none(figure+" button", "e.checkVisibility() && (e.matches('.chief') || /Try/.test(e.innerText))", "urges another try")
}
