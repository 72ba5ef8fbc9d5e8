package plot

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
)

func load(t *testing.T, yaml string) *sample.Game {
	game, err := sample.Load(t.Context(), &fault.Source{Name: "g.yaml", Text: yaml})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// plotted returns the moves and heights of each series in a plot's options, by the series' name.
func plotted(t *testing.T, r Request) map[string][][2]float64 {
	data, err := options(newSeries(r), []Panel{Measure, Stones})
	var option struct {
		Series []struct {
			Name string
			Data []struct{ Value [2]float64 }
		}
	}
	if err != nil || json.Unmarshal(data, &option) != nil {
		t.Fatal(err, string(data))
	}
	points := map[string][][2]float64{}
	for _, series := range option.Series {
		for _, point := range series.Data {
			points[series.Name] = append(points[series.Name], point.Value)
		}
	}
	return points
}

func TestASmallGamePlotsExactValues(t *testing.T) {
	game := load(t, "piles: 1..13\nalpha: smallest")
	points := plotted(t, Request{Game: game})
	for move := range game.Len() + 1 {
		pos := game.At(move)
		if m, n := points["measure"][move][1], points["stones"][move][1]; m != float64(pos.Measure().Int64()) || n != float64(pos.Stones().Int64()) {
			t.Errorf("after move %d: plotted %v and %v", move, m, n)
		}
	}
	if len(points["measure explosions"]) != 13 {
		t.Errorf("marked %v", points["measure explosions"])
	}
}

func TestThePuzzleStaysTruthful(t *testing.T) {
	game := load(t, "piles: 1..2015\nalpha: largest")
	points := plotted(t, Request{Game: game, Scale: Share})
	measure, stones := points["measure"], points["stones"]
	byHeight := func(a, b [2]float64) int { return int(1000 * (a[1] - b[1])) }
	if len(measure) > 300 || measure[0] != [2]float64{0, 100} || measure[len(measure)-1] != [2]float64{3776, 0} ||
		!slices.IsSortedFunc(measure, func(a, b [2]float64) int { return byHeight(b, a) }) {
		t.Errorf("the measure: %v", measure)
	}
	if peak := slices.MaxFunc(stones, byHeight); peak[0] != 3774 || int(peak[1]) != 607 || stones[len(stones)-1] != [2]float64{3776, 0} {
		t.Errorf("the stones peak at %v and end at %v", peak, stones[len(stones)-1])
	}
	plot, err := Draw(Request{Game: game, Measure: true, Stones: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{">100%</text>", ">3,776</text>", `stroke="var(--measure)"`, `fill="var(--explosion)"`} {
		if !strings.Contains(string(plot.Still), want) {
			t.Errorf("the picture has no %s", want)
		}
	}
	if step := newSeries(Request{Game: game}).step; step != 16 {
		t.Errorf("thinned to one move in %d", step)
	}
}

func TestEachDropIsLabelledInItsMoversColour(t *testing.T) {
	// M goes 16, 12, 8, 0.
	game := load(t, "piles: 2, 2\nmoves: [{pile: 1, take: 1}, {pile: 1, take: 1}, {pile: 2, take: all}]")
	plot, err := Draw(Request{Game: game, Measure: true})
	if err != nil {
		t.Fatal(err)
	}
	for label, want := range map[string]int{`alpha)">−4<`: 1, `beta)">−4<`: 1, `alpha)">−8<`: 1, ">−": 3} {
		if got := strings.Count(string(plot.Still), label); got != want {
			t.Errorf("%s appears %d times in %s", label, got, plot.Still)
		}
	}
}

func TestALargeGameVisiblyFallsAllTheWay(t *testing.T) {
	s := newSeries(Request{Game: load(t, "piles: 1..2015\nalpha: largest")})
	u := s.units[Measure]
	pixels := func(move int) float64 { return s.value(Measure, move) * float64(panelHeights[0]) / (u.Top - u.Bottom) }
	for tenth := range 10 {
		if fall := pixels(377*tenth) - pixels(377*(tenth+1)); fall < 2 {
			t.Errorf("it falls %v pixels in tenth %d", fall, tenth)
		}
	}
	if last := s.points()["last drop"]; !u.Zero || len(last) == 0 || pixels(3775)-pixels(3776) < 9 {
		t.Errorf("the final 0 is not set apart: %+v, %v", u, last)
	}
}

func TestALogScaleOfSharesStartsAtTheWhole(t *testing.T) {
	for _, yaml := range []string{"piles: 1..40\nalpha: smallest", "piles: 1..300\nfactor: 10\nalpha: largest\nbeta: largest", "piles: 2^200, 1"} {
		plot, err := Draw(Request{Game: load(t, yaml), Measure: true, Scale: Log})
		if err != nil {
			t.Fatal(err)
		}
		labels := regexp.MustCompile(`>([^<>]*%)</text>`).FindAllStringSubmatch(string(plot.Still), -1)
		if top := labels[len(labels)-1][1]; top != "100%" {
			t.Errorf("%s: the top label is %s", yaml, top)
		}
	}
}

func TestACloseupIsTheMiddleOfTheGame(t *testing.T) {
	for yaml, want := range map[string][2]float64{
		"piles: 1..2015\nalpha: largest":     {1882, 1894},
		"piles: 2^200, 2^200\nmax_moves: 20": {4, 16}, // its drops are far too small for floating point
		"piles: 1, 2, 3":                     {0, 10},
	} {
		steps := plotted(t, Request{Game: load(t, yaml), Closeup: 12})["measure"]
		if len(steps) != int(want[1]-want[0])+1 || steps[0][0] != want[0] {
			t.Errorf("%s: %v", yaml, steps)
		}
		for i := 1; i < len(steps); i++ {
			if steps[i][1] >= steps[i-1][1] {
				t.Errorf("%s: no fall at %v", yaml, steps[i])
			}
		}
	}
}

// The measure runs 12, 4, 0 on an axis that ends at 12, so the marks stand a third of the way up and at the foot.
func TestMarksStandOnTheirPoints(t *testing.T) {
	plot, err := Draw(Request{Game: load(t, "piles: 1, 2\nmoves: [{pile: 2, take: all}, {pile: 1, take: all}]"), Measure: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`x="50.00%"><path transform="matrix(6,0,0,6,0,149.3333)"`, `x="100.00%"><path transform="matrix(6,0,0,6,0,206)"`,
		`x="50.00%"><text transform="translate(0 31)" dominant-baseline="central" text-anchor="middle" y="-6.5" fill="var(--alpha)">−8<`,
	} {
		if !strings.Contains(string(plot.Still), want) {
			t.Errorf("the picture has no %s:\n%s", want, plot.Still)
		}
	}
}
