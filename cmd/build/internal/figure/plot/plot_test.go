package plot

import (
	"encoding/json"
	"fmt"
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
	r.Measure, r.Stones, r.Live = true, true, true
	plot, err := Draw(r)
	if err != nil {
		t.Fatal(err)
	}
	var option struct {
		Series []struct {
			Name string
			Data []struct{ Value [2]float64 }
		}
	}
	if err := json.Unmarshal([]byte(plot.Options["options"]), &option); err != nil {
		t.Fatal(err)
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
	if step := measure[1][0]; step != 16 || !plot.Sampled {
		t.Errorf("thinned to one move in %v, with only some explosions marked: %v", step, plot.Sampled)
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
	s, err := seriesOf(stretch{game: load(t, "piles: 1..2015\nalpha: largest"), to: 3776})
	if err != nil {
		t.Fatal(err)
	}
	u, line, last := s.Units[Measure], s.Points["measure"], s.Points["last drop"]
	pixels := func(point []any) float64 { return point[1].(float64) * float64(panelHeights[0]) / (u.Top - u.Bottom) }
	after := func(move int) []any {
		return line[slices.IndexFunc(line, func(point []any) bool { return point[0].(float64) >= float64(move) })]
	}
	for tenth := range 10 {
		if fall := pixels(after(377*tenth)) - pixels(after(377*(tenth+1))); fall < 2 {
			t.Errorf("it falls %v pixels in tenth %d", fall, tenth)
		}
	}
	if !u.Zero || len(last) == 0 || pixels(last[0])-pixels(last[1]) < 9 {
		t.Errorf("the final 0 is not set apart: %+v, %v", u, last)
	}
}

// Each explosion here raises n by less than floating point can tell, up to a peak that is not marked.
func TestAThinnedPlotKeepsAPeakAmongNearTies(t *testing.T) {
	var piles, moves string
	for i := range 28 {
		piles += fmt.Sprintf("2^%d, ", max(200-i, 174))
		moves += fmt.Sprintf("- {pile: %d, take: all}\n", i+1)
	}
	game := load(t, "piles: "+piles+"9, 9\nmax_moves: 300\nmoves:\n"+moves)
	isPeak := func(point [2]float64) bool { return point[0] == float64(game.PeakMove) }
	if stones := plotted(t, Request{Game: game})["stones"]; len(stones) > 240 || !slices.ContainsFunc(stones, isPeak) {
		t.Errorf("move %d is not among %v", game.PeakMove, stones)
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
