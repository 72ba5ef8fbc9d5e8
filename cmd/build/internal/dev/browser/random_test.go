package browser

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// A model is a game against the opponent, as plainly as it can be put.
type model struct {
	start, piles []int
	undo         [][]int
}

func newModel(start ...int) model { return model{start: start, piles: start} }

func (m model) over() bool { return slices.Max(m.piles) == 0 }

func (m *model) take(pile, stones int) {
	m.piles = slices.Clone(m.piles)
	if m.piles[pile] -= stones; m.piles[pile] == 0 {
		for i := range m.piles {
			m.piles[i] *= 2
		}
	}
}

// best makes a winning move, or else takes from the largest pile: all of it in a hurry, and otherwise one stone.
func (m *model) best(hurry bool) {
	sum := 0
	for _, size := range m.piles {
		sum ^= size
	}
	largest := slices.Max(m.piles)
	switch win := slices.IndexFunc(m.piles, func(size int) bool { return size^sum < size }); {
	case win >= 0:
		m.take(win, m.piles[win]-(m.piles[win]^sum))
	case hurry:
		m.take(slices.Index(m.piles, largest), largest)
	case largest > 0:
		m.take(slices.Index(m.piles, largest), 1)
	}
}

func (m *model) decide() { m.undo = append(slices.Clone(m.undo), m.piles) }

func list(piles []int, between string) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(piles), "[]"), " ", between)
}

func TestABoardPressedAtRandomAgreesWithAModel(t *testing.T) {
	t.Parallel()
	home := serve(t, publish(t, testSite).files).URL + "/nim/"
	for seed, address := range []string{"play.html", "play.html", "offline.html#play.html"} {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			b := openAt(t, home, address)
			b.beforeScripts("{ const later = setTimeout; setTimeout = (f, ms, ...rest) => later(f, ms / 10, ...rest) }") // the opponent's pause
			b.emulate("", "prefers-reduced-motion", "reduce")
			b.pressAtRandom(rand.New(rand.NewPCG(uint64(seed), 0)), ":is(body:not(.whole), .shown) .kind-play")
		})
	}
}

func (b *tab) pressAtRandom(random *rand.Rand, figure string) {
	press := func(name string) { b.eval("$(%q).click()", figure+part(name)) }
	fill := func(name string, value any) { b.eval("$(%q).value = '%v'", figure+part(name), value) }
	somePiles := func() []int {
		return []int{1 + random.IntN(9), 1 + random.IntN(9), 1 + random.IntN(9), 1 + random.IntN(3)}
	}
	history := []model{newModel(3, 4, 5)} // a game for each entry
	for step := range 70 {
		m := &history[len(history)-1]
		switch action := random.IntN(14); action {
		case 0, 1, 2, 3: // a move, which may be illegal
			pile, stones := random.IntN(len(m.piles)), 1+random.IntN(4)
			fill("pile", pile+1)
			fill("amount", stones)
			press("take")
			if stones <= m.piles[pile] {
				m.decide()
				m.take(pile, stones)
				m.best(false)
				if random.IntN(3) > 0 {
					break
				}
				press("undo") // before the opponent has answered, or just after
				m.piles, m.undo = m.undo[len(m.undo)-1], m.undo[:len(m.undo)-1]
			}
		case 4:
			if press("undo"); len(m.undo) > 0 {
				m.piles, m.undo = m.undo[len(m.undo)-1], m.undo[:len(m.undo)-1]
			}
		case 5:
			fill("piles", "8 8 x")
			press("again")
			*m = newModel(m.start...)
		case 6:
			*m = newModel(somePiles()...)
			fill("piles", list(m.start, " "))
			b.eval("$(%q).requestSubmit()", figure+part("setup"))
		case 7:
			if press("wins"); !m.over() { // at the end, this button offers another game
				press("hint")
			}
		case 8:
			if press("rush"); !m.over() {
				m.decide()
			}
			for !m.over() {
				m.best(true)
			}
		case 9:
			b.do(chromedp.Reload())
		case 10:
			b.leaveAndComeBack(random.IntN(2) == 0)
		case 11:
			history = append(history, newModel(somePiles()...))
			b.eval("location.hash = 'piles=%s'", list(history[len(history)-1].start, "+"))
		default:
			if len(history) > 1 {
				b.back()
				history = history[:len(history)-1]
			}
		}
		now := history[len(history)-1]
		b.Logf("step %d: %+v", step, now)
		b.until(fmt.Sprintf("[$(%q).ariaLabel, $(%q).matches('.is-free'), $(%q).ariaDisabled].join('; ')", figure+" .arena", figure+part("board"), figure+part("undo")),
			fmt.Sprintf("Piles of %s; %t; %t", list(now.piles, ", "), !now.over(), len(now.undo) == 0))
		if len(history) > 1 {
			b.until("location.hash + '&'", "#piles="+list(now.start, "+")+"&")
		}
	}
}
