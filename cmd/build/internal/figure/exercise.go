package figure

import "errors"

// An exercise is a question with a hidden answer. With a game, it shows that game's opening board.
var exerciseKind = kind{draw: drawExercise, keys: []string{"question", "answer"}, gameOptional: true, usesSite: true, label: "Exercise"}

var exerciseTemplate = parse(`{{.Question}}{{.Board}}<details class="reveal"><summary>Answer</summary>{{.Answer}}</details>`)

func drawExercise(s *spec) (drawing, error) {
	question, questionErr := s.markdown(s.root, s.keys, "question")
	answer, answerErr := s.markdown(s.root, s.keys, "answer")
	if err := errors.Join(questionErr, answerErr); err != nil {
		return drawing{}, err
	}
	var p pen
	data := object{"Question": question, "Answer": answer}
	if s.game != nil {
		data["Board"] = p.draw("board", scene(s.game, 0))
	}
	return p.fill(drawing{}, exerciseTemplate, data)
}
