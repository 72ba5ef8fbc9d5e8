package figure

import (
	"encoding/json"
	"html/template"
	"math"
	"math/bits"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/engine"
)

// A shift figure shows what doubling does to a position's pairs, or what one of a game's explosions does.
type shift struct {
	*pen
	Live  bool
	start gameData
	blast blast
}

// A blast is the Blast type of static/js/draw/shift.js.
type blast struct {
	Pile   int    `json:"pile"`
	Factor int    `json:"factor"`
	Look   string `json:"look"`
}

// Frames is the still picture. Opening, Question and Button are the live one before anything is pressed.
func (f shift) Frames() template.HTML   { return f.script("shift.frames", f.start, f.blast) }
func (f shift) Opening() template.HTML  { return f.script("shift.opening", f.start, f.blast) }
func (f shift) Question() template.HTML { return f.script("shift.question", f.start, f.blast) }
func (f shift) Button() template.HTML   { return f.script("shift.button", f.start, f.blast) }

// Blast tells the script what to set off.
func (f shift) Blast() (string, error) {
	text, err := json.Marshal(f.blast)
	return string(text), err
}

func fitsShift(s *subject) error {
	node := s.keys["explosion"]
	count := len(explosions(s.Game))
	if k, err := node.Int(1, math.MaxInt32, 0); err == nil && k > count && !s.keys["after"].Given() { // Drawing reports the rest.
		return node.Errorf("%s has %s in which other piles grow, so it has no explosion %d; choose another, or another game",
			s.Game.Name, number.Count(count, "explosion"), k)
	}
	return nil
}

func drawShift(s *subject) drawing {
	pos, b := s.blast()
	b.Look = s.showOne("digits", "bundles")
	grownPlaces := sample.LargestPile(pos).BitLen() + bits.Len(uint(b.Factor))
	live := pos.Len() <= mostBundleRows && grownPlaces <= mostSlidPlaces && !pos.Over()
	return drawing{data: shift{s.pen, live, positionData(pos), b}, still: !live, position: &pos}
}

// blast reads the keys that choose a position, and what happens to it.
func (s *subject) blast() (engine.Position, blast) {
	if node := s.keys["explosion"]; node.Given() && s.keys["after"].Given() {
		s.fail(node.Errorf("explosion and after each choose a move; keep one of them"))
	} else if k := s.number("explosion", 1, math.MaxInt32, 0); k > 0 {
		turn := s.Game.Turn(explosions(s.Game)[k-1])
		return turn.Before, blast{Pile: turn.Move.Pile, Factor: turn.Before.Factor()}
	}
	return s.Game.At(s.moment()), blast{Pile: -1, Factor: engine.Doubling}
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
