package figure

import (
	"html/template"
	"math"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// A shift figure shows a position's binary columns beside those of its double, or else a real explosion.
type shift struct {
	Before, After scene
	Explosion     template.HTML
}

func fitsShift(s *subject) error {
	node := s.keys["explosion"]
	count := len(explosions(s.Game))
	if k, err := node.Int(1, math.MaxInt32, 0); err == nil && k > count && !s.keys["after"].Given() { // drawing reports the rest
		return node.Errorf("%s has %s in which other piles grow, so it has no explosion %d; choose another, or another game",
			s.Game.Name, number.Count(count, "explosion"), k)
	}
	return nil
}

func drawShift(s *subject) (drawing, error) {
	if s.keys["explosion"].Given() {
		return drawExplosion(s)
	}
	move, err := s.moment()
	return drawing{data: doubling(s, move)}, err
}

func doubling(s *subject, move int) shift {
	before := s.scene(move)
	before.Width = roomToDouble(s.Game.At(move))
	after := before
	after.Doubled = true
	return shift{Before: before, After: after}
}

func drawExplosion(s *subject) (drawing, error) {
	node := s.keys["explosion"]
	if s.keys["after"].Given() {
		return drawing{}, node.Errorf("explosion and after each choose a move; keep one of them")
	}
	k, err := node.Int(1, math.MaxInt32, 1)
	if err != nil {
		return drawing{}, err
	}
	turn := s.Game.Turn(explosions(s.Game)[k-1])
	var piles []string
	for _, pile := range turn.Before.Piles() {
		piles = append(piles, "0x"+pile.Text(16)) // far quicker to read than decimal, when piles are huge
	}
	figure := doubling(s, turn.Number-1)
	figure.Explosion, err = s.script("shift.draw", piles, turn.Before.Factor(), turn.Number, turn.Move.Pile)
	return drawing{data: figure}, err
}

// explosions lists the moves that make other piles grow. A game's winning move leaves none to grow.
func explosions(game *sample.Game) (moves []int) {
	start := game.Start()
	for move, point := range game.Points {
		if point.Exploded && start.Factor() > 1 && len(moves) < start.NonEmpty()-1 {
			moves = append(moves, move)
		}
	}
	return moves
}
