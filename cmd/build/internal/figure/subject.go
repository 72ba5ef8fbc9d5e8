package figure

import (
	"cmp"
	"html/template"
	"math/big"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// A subject is all that a kind may draw on. Its methods read the keys. If a key is at fault they tell the pen,
// and return something harmless, so that a kind can carry on.
type subject struct {
	Request
	*pen
	site Site
}

// scene returns the game after a move, for templates to draw.
func (s *subject) scene(move int) scene { return scene{s.pen, sceneData{game: s.Game, Move: move}} }

// arena draws the game's start as a board to play on.
func (s *subject) arena() template.HTML { return s.script("arena.draw", positionData(s.Game.Start())) }

// replayable reports whether a script could follow the game's moves.
func (s *subject) replayable() bool { return s.Game != nil && Replayable(s.Game) }

// number reads a key that takes a whole number.
func (s *subject) number(key string, least, most, otherwise int) int {
	n, err := s.keys[key].Int(least, most, otherwise)
	s.fail(err)
	return n
}

// choice reads a key that takes one of some names. It returns "" if the key is missing or at fault.
// What is the kind of thing named.
func (s *subject) choice(key, what string, names ...string) string {
	name, err := s.keys[key].Choice(what, names)
	s.fail(err)
	return name
}

// moments reads the key after, which lists at most a number of moves. It defaults to the start.
func (s *subject) moments(most int) (moves []int) {
	node := s.keys["after"]
	if !node.Given() {
		return []int{0}
	}
	numbers, err := node.Integers()
	if len(numbers) == 0 || len(numbers) > most {
		s.fail(cmp.Or(err, node.Errorf("after lists %d moves; this figure shows at least 1 and at most %d", len(numbers), most)))
		return []int{0}
	}
	for _, move := range numbers {
		moves = append(moves, int(move.Int64()))
	}
	return moves
}

// checkMoments refuses a game that ends before one of those moves.
func (s *subject) checkMoments() error {
	node := s.keys["after"]
	if !node.Given() {
		return nil
	}
	numbers, _ := node.Integers() // Drawing reports a list that cannot be read.
	for _, move := range numbers {
		if move.Cmp(big.NewInt(int64(s.Game.Len()))) > 0 {
			return node.Errorf("%s has no move %s; it has %s", s.Game.Name, number.Text(move), number.Count(s.Game.Len(), "move"))
		}
	}
	return nil
}

// moment reads the key after, for a figure of one position.
func (s *subject) moment() int { return s.moments(1)[0] }

// show reads the key show, which picks among a figure's parts. It defaults to all of them.
func (s *subject) show(parts ...string) map[string]bool {
	shown := map[string]bool{}
	for _, part := range parts {
		shown[part] = s.keys["show"].Empty()
	}
	for _, word := range s.keys["show"].Words() {
		part, err := word.Choice("part", parts)
		s.fail(err)
		shown[part] = true
	}
	return shown
}

// showOne reads the key show, for a figure that shows just one of its parts. It defaults to the first.
func (s *subject) showOne(parts ...string) string {
	if s.keys["show"].Empty() {
		return parts[0]
	}
	return s.choice("show", "part", parts...)
}
