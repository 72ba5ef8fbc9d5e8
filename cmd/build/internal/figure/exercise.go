package figure

import (
	"html/template"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// An exercise is a question with a hidden answer. With a game, it shows that game's opening board.
type exercise struct {
	Question, Answer template.HTML
	Scene            *scene
	Board            template.HTML // If the exercise asks for a move, the reader makes it on this board.
}

func readExercise(s *Spec) ([]*fault.Source, error) {
	return readPassages(s.root, s.keys, "question", "answer")
}

func fitsExercise(s *subject) error {
	if !s.keys["ask"].Given() {
		return nil
	}
	return s.checkAnswerable()
}

func drawExercise(s *subject) drawing {
	e := exercise{Question: s.Rendered[0], Answer: s.Rendered[1]}
	if s.Game != nil {
		e.Scene = new(s.scene(0))
	}
	if s.choice("ask", "thing to ask for", "move") == "" {
		return drawing{data: e, still: true}
	} else if s.Game == nil {
		s.fail(s.keys["ask"].Errorf("a move needs a position; add “game: NAME”"))
		return drawing{}
	}
	e.Board = s.arena()
	return drawing{data: e, position: new(s.Game.Start())}
}
