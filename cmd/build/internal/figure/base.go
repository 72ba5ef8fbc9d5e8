package figure

import (
	"context"
	"html/template"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/js"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

// A trial tries b^p·n as a measure on one game, with b on a slider.
type trial struct {
	Base             float64
	Most             int
	Picture, Verdict template.HTML
	Live             bool
}

func drawBase(s *subject) (drawing, error) {
	t, err := tryBase(s.runner.ctx, trialCall{s.runner.scripts, s.Game})
	t.Live = s.replayable()
	return drawing{data: t}, err
}

type trialCall struct {
	scripts *js.Program
	game    *sample.Game
}

var tryBase = memo.Work(func(ctx context.Context, c trialCall) (trial, error) {
	start := c.game.Start()
	counts := []object{{"p": start.NonEmpty(), "n": start.Stones()}}
	for turn := range c.game.Turns() {
		counts = append(counts, object{"p": turn.After.NonEmpty(), "n": turn.After.Stones()})
	}
	hundredths := 50 * (1 + start.Factor()) // halfway to the least base that works
	picture, err := c.scripts.CallUntil(ctx, "trial", counts, hundredths)
	if err != nil {
		return trial{}, err
	}
	verdict, err := c.scripts.CallUntil(ctx, "verdict", counts, hundredths, start.Factor())
	return trial{
		Base: float64(hundredths) / 100, Most: start.Factor() + 1,
		Picture: template.HTML(picture), Verdict: template.HTML(verdict),
	}, err
})
