package figure

import (
	"html/template"
	"math/big"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
)

// A spec is what one fence asks for.
type spec struct {
	page *Page
	root input.Node
	keys map[string]input.Node
	game *sample.Game
}

func (s *spec) gameNamed(node input.Node) (*sample.Game, error) {
	name, err := node.Text()
	if err != nil {
		return nil, err
	}
	game, err := s.page.Site.Game(name)
	return game, node.Place().Locate(err)
}

// moments reads the key after, which lists at most a number of moves. It defaults to the start.
func (s *spec) moments(most int) ([]int, error) {
	node := s.keys["after"]
	if !node.Given() {
		return []int{0}, nil
	}
	numbers, err := node.Integers()
	if err != nil {
		return nil, err
	}
	if len(numbers) == 0 || len(numbers) > most {
		return nil, node.Errorf("after lists %d moves; this figure shows at least 1 and at most %d", len(numbers), most)
	}
	var moves []int
	for _, move := range numbers {
		if move.Cmp(big.NewInt(int64(s.game.Len()))) > 0 {
			return nil, node.Errorf("%s has no move %s; it has %s", s.game.Name, number.Text(move), number.Count(s.game.Len(), "move"))
		}
		moves = append(moves, int(move.Int64()))
	}
	return moves, nil
}

// moment reads the key after, for a figure of one position.
func (s *spec) moment() (int, error) {
	moves, err := s.moments(1)
	if err != nil {
		return 0, err
	}
	return moves[0], nil
}

// show reads the key show, which picks among a figure's parts. It defaults to all of them.
func (s *spec) show(parts ...string) (map[string]bool, error) {
	shown := map[string]bool{}
	for _, part := range parts {
		shown[part] = s.keys["show"].Empty()
	}
	for _, word := range s.keys["show"].Words() {
		part, err := word.Choice("part", parts)
		if err != nil {
			return nil, err
		}
		shown[part] = true
	}
	return shown, nil
}

// markdown renders a key of owner that must hold text.
func (s *spec) markdown(owner input.Node, keys map[string]input.Node, key string) (template.HTML, error) {
	source, err := keys[key].Passage()
	if err != nil {
		return "", err
	}
	if source == nil {
		return "", owner.Errorf("this has no %s; add “%[1]s:” and some text", key)
	}
	return s.page.Site.Markdown(source)
}
