package figure

import (
	"html/template"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// An exercise is a question with a hidden answer. With a game, it shows that game's opening board.
type exercise struct {
	Question, Answer template.HTML
	Scene            *scene
}

func readExercise(s *Spec) ([]*fault.Source, error) {
	return readPassages(s.root, s.keys, "question", "answer")
}

func drawExercise(s *subject) (drawing, error) {
	e := exercise{Question: s.Rendered[0], Answer: s.Rendered[1]}
	if s.Game != nil {
		e.Scene = new(s.scene(0))
	}
	return drawing{data: e}, nil
}
