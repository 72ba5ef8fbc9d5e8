package figure

import (
	"math/big"

	"github.com/explosive-nim/explosive-nim/engine"
)

// A candidates figure tries n, p and p·n as measures, and marks each move on which one fails to fall.
var candidatesKind = kind{draw: drawCandidates}

var candidatesTemplate = parse(`<div class="scroll" tabindex="0"><table class="moves">
<thead><tr><th scope="col">Move</th>{{if .Piles}}<th scope="col" class="words">Leaves</th>{{end}}
<th scope="col"><i>n</i></th><th scope="col"><i>p</i></th><th scope="col"><i>p</i>·<i>n</i></th></tr></thead>
<tbody>{{range .Rows}}<tr{{if .Resumes}} class="resumes"{{end}}><th scope="row">{{int .Number}}</th>{{with .Piles}}<td class="words">{{.}}</td>{{end}}
{{- range .Cells}}<td{{if .Mark}} class="fails"{{end}}>{{with .Mark}}{{.}} {{end}}{{number .Value}}</td>{{end}}</tr>
{{end}}</tbody></table></div>`)

func candidates(pos engine.Position) []*big.Int {
	p := big.NewInt(int64(pos.NonEmpty()))
	return []*big.Int{pos.Stones(), p, new(big.Int).Mul(p, pos.Stones())}
}

func drawCandidates(s *spec) (drawing, error) {
	type candidate struct {
		Value *big.Int
		Mark  string
	}
	type row struct {
		tableRow
		Cells []candidate
	}
	listed, note := tableRows(s.game)
	var rows []row
	for _, turn := range listed {
		r := row{tableRow: turn}
		for i, value := range candidates(turn.After) {
			c := candidate{Value: value}
			if turn.Number > 0 {
				c.Mark = map[int]string{0: "=", +1: "▲"}[value.Cmp(candidates(turn.Before)[i])]
			}
			r.Cells = append(r.Cells, c)
		}
		rows = append(rows, r)
	}
	note = "▲ marks a rise, and = no change. " + note
	return drawing{note: note}.fill(candidatesTemplate, object{"Rows": rows, "Piles": rows[0].Piles != ""})
}
