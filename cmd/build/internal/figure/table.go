package figure

import (
	"fmt"
	"html/template"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
	"github.com/explosive-nim/explosive-nim/engine"
)

// A table lists a game's moves. Of a long game it lists the first and the last.
var tableKind = kind{draw: drawTable}

const tableEnds = 15

var tableTemplate = parse(`<div class="scroll" tabindex="0"><table class="moves">
<thead><tr><th scope="col">Move</th><th scope="col" class="words">Player</th><th scope="col">Pile</th><th scope="col">Takes</th>
{{- if .Piles}}<th scope="col" class="words">Leaves</th>{{end}}<th scope="col"><i>p</i></th><th scope="col"><i>n</i></th>
{{- if .NimSums}}<th scope="col">Nim-sum</th>{{end}}<th scope="col"><i class="measure">M</i></th></tr></thead>
<tbody>{{range .Rows}}<tr{{if .Resumes}} class="resumes"{{end}}><th scope="row">{{int .Number}}</th>
{{- if .Number}}<td class="words">{{player .Player}}</td><td>{{.Pile}}</td><td>{{if .Exploded}}<i class="diamond" role="img" aria-label="explosion"></i> {{end}}{{number .Move.Take}}</td>
{{- else}}<td></td><td></td><td></td>{{end}}
{{- if $.Piles}}<td class="words">{{.Piles}}</td>{{end}}<td>{{int .After.NonEmpty}}</td><td>{{number .After.Stones}}</td>
{{- if $.NimSums}}<td>{{number .After.NimSum}}</td>{{end}}<td>{{number .After.Measure}}</td></tr>
{{end}}</tbody></table></div>`)

type tableRow struct {
	engine.Turn
	Pile    int
	Piles   template.HTML
	Resumes bool // after a gap
}

// tableRows returns the start, as move 0, and the moves to list, with a note if some are left out.
func tableRows(game *sample.Game) (rows []tableRow, note string) {
	long := game.Len() > 3*tableEnds
	for move := 0; move <= game.Len(); move++ {
		row := tableRow{Turn: engine.Turn{After: game.Start()}}
		if long && move == tableEnds+1 {
			move, row.Resumes = game.Len()-tableEnds+1, true
			note = fmt.Sprintf("Only the first and last %d moves are listed.", tableEnds)
		}
		if move > 0 {
			row.Turn = game.Turn(move)
		}
		row.Pile = row.Move.Pile + 1
		if game.Start().Len() <= 6 {
			row.Piles = sample.PileList(row.After).HTML
		}
		rows = append(rows, row)
	}
	return rows, note
}

func drawTable(s *spec) (drawing, error) {
	rows, note := tableRows(s.game)
	start := s.game.Start()
	return drawing{note: note, wide: true}.fill(tableTemplate, object{
		"Rows": rows, "Piles": rows[0].Piles != "", "NimSums": start.NimSumDecides() || start.Len() <= 64,
	})
}
