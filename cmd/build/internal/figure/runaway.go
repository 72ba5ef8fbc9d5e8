package figure

import (
	"html/template"
	"math/big"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// A runaway figure shows a game's piles as stones, and its count of stones early on. It gives away neither the end nor the winner.
type runaway struct {
	Scene   scene
	Lens    template.HTML // It magnifies the first few of many piles, and may be "".
	Counts  []stoneTally
	Growing bool // The count goes higher than any that is shown.
}

// A stoneTally is the count of stones after a move.
type stoneTally struct {
	Move   int
	Stones template.HTML
	Grown  bool // There are more than at the start.
}

const (
	mostTallies     = 4
	mostTallyDigits = 90
)

func drawRunaway(s *subject) drawing {
	game := s.Game
	moves := tallyMoves(game)
	r := runaway{Scene: s.scene(0), Growing: game.PeakMove > moves[len(moves)-1]}
	for _, move := range moves {
		stones := game.At(move).Stones()
		r.Counts = append(r.Counts, stoneTally{move, inFull(stones), stones.Cmp(game.Start().Stones()) > 0})
	}
	_ = r.Scene.Board()        // Only drawing the board tells which parts it has.
	if s.Shows("board many") { // Such a board is only an outline.
		r.Lens = s.script("lens.draw", positionData(game.Start()))
	}
	return drawing{data: r}
}

// tallyMoves picks the start and a few moves. They are round numbers if the count grows for long enough,
// and otherwise the moves that set a record. If none does, they are the first few.
func tallyMoves(game *sample.Game) []int {
	fits := func(move int) bool { return move <= game.PeakMove && game.Points[move].LogStones < mostTallyDigits }
	moves := slices.DeleteFunc([]int{10, 20, 50, 100, 200, 500}, func(move int) bool {
		return !fits(move) || game.Points[move].LogStones <= game.Points[0].LogStones
	})
	if len(moves) < 2 {
		moves = nil
		for move, record := 1, 0; fits(move); move++ {
			if game.Points[move].LogStones > game.Points[record].LogStones {
				moves = append(moves, move)
				record = move
			}
		}
	}
	if len(moves) == 0 {
		moves = slices.DeleteFunc([]int{1, 2}, func(move int) bool { return move >= game.Len() })
	}
	if len(moves) <= mostTallies {
		return append([]int{0}, moves...)
	}
	// The first and the last are kept, with others evenly between them. The division rounds up.
	const gaps = mostTallies - 1
	chosen := []int{0}
	for i := range mostTallies {
		chosen = append(chosen, moves[(i*(len(moves)-1)+gaps-1)/gaps])
	}
	return chosen
}

// inFull writes every digit of a number that is not too long, and lets a line break after any comma.
func inFull(x *big.Int) template.HTML {
	if number.Digits(x) > mostTallyDigits {
		return number.HTML(x)
	}
	return template.HTML(strings.Join(number.Groups(x.String(), 3), ",<wbr>"))
}
