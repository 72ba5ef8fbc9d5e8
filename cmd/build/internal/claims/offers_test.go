package claims

import (
	"fmt"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
)

// offers returns those for the first game that does not fit.
func offers(site Site, work int) string {
	return fmt.Sprint(findOffers(site, misfits(site.Pages)[0], work))
}

// The game g is one pile of 5, which the home page wants larger. So the nearest offers are 6, 7 and 8.
func tooSmall(t *testing.T, home, other string) Site {
	t.Helper()
	site, _ := check(t, content{"games/g.yaml": "piles: 5", "index.md": expect("g.largest > 5; g.p = 1") + home, "other.md": other + "More."})
	return site
}

func TestAnOfferMendsEveryFailureAndBringsNothingNew(t *testing.T) {
	const nearest, notSix = "[piles: 6 piles: 7 piles: 8]", "[piles: 7 piles: 8 piles: 9]"
	for _, c := range []struct{ name, home, other, want string }{
		{"nothing else", "", "", nearest},
		{"a second failure", expect("g.n > 6"), "", notSix},
		{"a claim that holds now", expect("g.n != 6"), "", notSix},
		{"a claim on another page", "", expect("g.n != 6"), notSix},
		{"a harmless branch", when("g.n = 6", "Six."), "", nearest},
		{"a branch that is false of another game", when("g.n > 5", expect("h.n = 99")), "", "[]"},
		{"such a branch that one change takes", when("g.n = 6", expect("h.n = 99")), "", notSix},
		{"a branch that is false of any game", when("g.n = 6", expect("1 = 2")), "", notSix},
		{"such a branch on another page", "", when("g.n = 6", expect("1 = 2")), notSix},
		{"another game that fails already", expect("h.n = 99"), "", nearest},
		{"another game's failure that uses this one", expect("h.n = g.p"), "", "[]"},
		{"a fault that is there already", expect("1 = 2"), "", nearest},
		{"a claim that nothing can meet", expect("g.n < 0"), "", "[]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := offers(tooSmall(t, c.home, c.other), allWork/10); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestAnOfferThatTakesOtherBranchesMustBuild(t *testing.T) {
	var eachItsOwn string
	for n := 6; n < 12; n++ {
		eachItsOwn += when(fmt.Sprint("g.n = ", n), "Words.")
	}
	for _, c := range []struct {
		name, home string
		builds     bool
		want       string
		tries      int
	}{
		{"the same branches", when("g.n > 0", "Some."), false, "[piles: 6 piles: 7 piles: 8]", 0},
		{"one other choice, which builds", when("g.n > 5", "Many."), true, "[piles: 6 piles: 7 piles: 8]", 1},
		{"one other choice, which does not", when("5 < g.n < 8", "Some."), false, "[piles: 8 piles: 9 piles: 10]", 1},
		{"too many choices to build", eachItsOwn, false, "[piles: 12 piles: 13 piles: 14]", mostBuilds},
	} {
		t.Run(c.name, func(t *testing.T) {
			site, tries := tooSmall(t, c.home, ""), 0
			site.Builds = func(sample.Games) bool {
				tries++
				return c.builds
			}
			if got := offers(site, allWork); got != c.want || tries != c.tries {
				t.Errorf("got %s after %d builds, want %s after %d", got, tries, c.want, c.tries)
			}
		})
	}
}

func TestOffersAreAllForOneKey(t *testing.T) {
	site, _ := check(t, content{"games/g.yaml": "piles: 5\nalpha: largest\nbeta: largest", "index.md": expect("g.alpha != g.beta; g.alpha != perfect; g.alpha != slowest")})
	if got := offers(site, allWork); got != "[alpha: smallest alpha: random]" {
		t.Error(got)
	}
}

// A longer run is near both as a run and as a list.
func TestNoOfferIsMadeTwice(t *testing.T) {
	site, _ := check(t, content{"games/g.yaml": "piles: 1..4", "index.md": expect("g.piles = 1..5")})
	if got := offers(site, allWork); got != "[piles: 1..5]" {
		t.Error(got)
	}
}

func TestTheSearchEndsWhenItsWorkIsSpent(t *testing.T) {
	site := tooSmall(t, expect("g.n = 20"), "")
	if ample, scant := offers(site, allWork), offers(site, 1000); ample != "[piles: 20]" || scant != "[]" {
		t.Errorf("it finds %s with ample work, and %s with little", ample, scant)
	}
}

func TestAStopPointsAtTheLikeliestKey(t *testing.T) {
	const doubles = "expect: this.factor = 2"
	for _, c := range []struct {
		files content
		want  []string
	}{
		{content{"index.md": expect("g.winner = Alpha"), "games/g.yaml": "piles: 3, 4, 5\nmax_moves: 2"},
			[]string{"g.yaml:2", "max_moves: 10000"}},
		{content{"index.md": expect("g.explosions > 0"), "games/g.yaml": "piles: =h.piles\nmoves: [{pile: 3, take: 1}]\nmax_moves: 1"},
			[]string{"g does not fit", "max_moves: 10000"}},
		{content{"index.md": expect("g.pile@1 = 2"), "games/g.yaml": "piles: =h.piles\nmoves: [{pile: 3, take: 1}]"},
			[]string{"g.yaml:2", "change its moves"}},
		{content{"index.md": fenced("kind: play", "piles: 1, 2", "factor: 3"), "site.yaml": doubles},
			[]string{"factor: 2", "under the figure on line 1 of content/index.md: <!-- expect: this.factor = 3 -->"}},
		{content{"index.md": "It has `=g.n`.", "games/g.yaml": "piles: 1, 2\nfactor: 3", "site.yaml": doubles},
			[]string{"<!-- expect: g.factor = 3 -->"}},
		{content{"index.md": "Words.", "games/g.yaml": "piles: 5\nexpect: this.p > 1"},
			[]string{"or what is asked of it below"}},
	} {
		report := stop(t, c.files)
		for _, want := range c.want {
			if !strings.Contains(report, want) {
				t.Errorf("no “%s” in\n%s", want, report)
			}
		}
	}
}

func TestTheLikeliestOfferComesFirst(t *testing.T) {
	for game, want := range map[string]string{
		"piles: 2027\nunderdog: largest\nexpect: this.p > 1": "[piles: 1..2027 ",
		"piles: 1..6\nfactor: 3":                             "[piles: 1..5 ",
	} {
		site, _ := check(t, content{"games/g.yaml": game})
		if got := offers(site, allWork); !strings.HasPrefix(got, want) {
			t.Errorf("%q is offered %s", game, got)
		}
	}
}
