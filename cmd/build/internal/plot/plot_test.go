package plot

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
)

func load(t *testing.T, yaml string) *sample.Game {
	game, err := sample.Load(t.Context(), &fault.Source{Name: "g.yaml", Text: yaml})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// plotted returns the points of each series in a game's options, by the series' name.
func plotted(t *testing.T, game *sample.Game) map[string][][2]float64 {
	data, err := options(newSeries(game), []Panel{Measure, Stones})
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
	points := plotted(t, game)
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
	points := plotted(t, game)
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
	if plot.Step != 16 {
		t.Errorf("thinned to one move in %d", plot.Step)
	}
}
