package figure

import "fmt"

// A base figure tries b^p·n as a measure on one game, with b on a slider.
var baseKind = kind{draw: drawBase, scripts: []string{"rules", "words", "figures", "draw/trial", "base"}}

var baseTemplate = parse(`<div class="panel">
<div class="controls"><span class="count">base <i>b</i> = <b data-part="value">{{.Base}}</b></span>
{{if .Record}}<input class="handling" type="range" data-part="base" min="1" max="{{.Most}}" step="0.05" value="{{.Base}}" aria-label="The base b" autocomplete="off">{{end}}</div>
<div data-part="trial">{{.Trial}}</div>
<p class="sentence" data-part="verdict" aria-live="polite">{{.Verdict}}</p>
</div>` + recordMark)

func drawBase(s *spec) (drawing, error) {
	d, record, err := s.recorded()
	if err != nil {
		return d, err
	}
	start := s.game.Start()
	tallies := []object{{"p": start.NonEmpty(), "n": start.Stones()}}
	for turn := range s.game.Turns() {
		tallies = append(tallies, object{"p": turn.After.NonEmpty(), "n": turn.After.Stones()})
	}
	hundredths := 50 * (1 + start.Factor()) // halfway to the least base that works
	var p pen
	return p.fill(d, baseTemplate, object{
		"Base": fmt.Sprintf("%.2f", float64(hundredths)/100), "Most": start.Factor() + 1, "Record": record,
		"Trial": p.draw("trial", tallies, hundredths), "Verdict": p.draw("verdict", tallies, hundredths, start.Factor()),
	})
}
