package figure

import (
	"errors"
	"fmt"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
	"github.com/explosive-nim/explosive-nim/engine"
)

// A grid shows who wins as two piles vary, by exhaustive search, and stars each position where the
// nim-sum says otherwise. With a game, it has that game's factor, and its piles but the last two.
var gridKind = kind{draw: drawGrid, keys: []string{"size"}, gameOptional: true}

// A square is a table with a cell for each pair of pile sizes.
type square struct {
	Title string
	Rows  [][]cell
}

type cell struct{ Text, Class string }

const squareTemplate = `<table class="square"><caption>{{.Title}}</caption>
<thead><tr><td></td>{{range $b, $_ := .Rows}}<th scope="col">{{$b}}</th>{{end}}</tr></thead>
<tbody>{{range $a, $row := .Rows}}<tr><th scope="row">{{$a}}</th>{{range $row}}<td{{with .Class}} class="{{.}}"{{end}}>{{.Text}}</td>{{end}}</tr>{{end}}</tbody></table>`

var gridTemplate = parse(`<div class="scroll" tabindex="0">` + squareTemplate + `</div>`)

// newSquare fills a square whose sides run from 0 to the key size.
func newSquare(s *spec, title string, fill func(a, b int) (cell, error)) (square, error) {
	size, err := s.keys["size"].Int(1, 15, 7)
	if err != nil {
		return square{}, err
	}
	sq := square{Title: title, Rows: make([][]cell, size+1)}
	for a := range sq.Rows {
		for b := range sq.Rows {
			c, err := fill(a, b)
			if err != nil {
				return sq, errTooLarge
			}
			sq.Rows[a] = append(sq.Rows[a], c)
		}
	}
	return sq, nil
}

var errTooLarge = errors.New("this figure's search is past the limit of " + sample.SearchLimit + "; use a smaller size or a smaller game")

func (s *spec) solver() *engine.Solver {
	if s.game == nil {
		return engine.NewSolver(engine.Doubling, engine.SearchBudget)
	}
	return engine.NewSolver(s.game.Start().Factor(), engine.SearchBudget)
}

func drawGrid(s *spec) (drawing, error) {
	var fixed []int
	title := "Two piles: one down, one across"
	if s.game != nil && s.game.Start().Len() > 2 {
		piles, small := sample.SmallPiles(s.game.Start())
		if !small {
			return drawing{}, errTooLarge
		}
		fixed = piles[:len(piles)-2]
		title = fmt.Sprintf("Piles of %s, and two more: one down, one across", sample.PileList(engine.Of(fixed...)).Text)
	}
	solver, differences := s.solver(), 0
	sq, err := newSquare(s, title, func(a, b int) (cell, error) {
		piles := append(slices.Clip(fixed), a, b)
		wins, err := solver.MoverWins(piles...)
		c := cell{"W", "won"}
		if !wins {
			c = cell{"L", "lost"}
		}
		if wins != (engine.Of(piles...).NimSum().Sign() != 0) {
			c.Text, c.Class = c.Text+"*", c.Class+" differs"
			differences++
		}
		return c, err
	})
	if err != nil {
		return drawing{}, err
	}
	note := "W: the player to move wins. L: that player loses."
	if differences > 0 {
		note += fmt.Sprintf(" A star marks each of the %s where the nim-sum says the opposite.", number.Count(differences, "cell"))
	}
	return drawing{note: note}.fill(gridTemplate, sq)
}
