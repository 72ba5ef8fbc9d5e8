package figure

import (
	"errors"
	"html/template"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// A quiz offers lettered choices, each with a reply that opens when it is picked.
var quizKind = kind{draw: drawQuiz, keys: []string{"choices", "right"}, gameOptional: true, usesSite: true}

var quizTemplate = parse(`<div class="quiz">{{range .}}<details class="{{if .Right}}right{{else}}wrong{{end}}">
<summary><b class="letter">{{.Letter}}</b> <span>{{.Text}}</span></summary>
<div class="reply"><p class="verdict">{{if .Right}}Right.{{else}}Not this one.{{end}}</p>{{.Reply}}</div></details>{{end}}</div>`)

func drawQuiz(s *spec) (drawing, error) {
	items := s.keys["choices"].List()
	if len(items) < 2 || len(items) > 26 || !s.keys["right"].Given() {
		return drawing{}, errors.New("a quiz needs from 2 to 26 choices, each with a text and a reply, and the letter of the right one, as in “right: B”")
	}
	var letters []string
	for i := range items {
		letters = append(letters, string(rune('A'+i)))
	}
	right, err := s.keys["right"].Choice("choice", letters)
	errs := []error{err}
	var choices []object
	for i, item := range items {
		text, reply, err := readChoice(s, item)
		errs = append(errs, err)
		choices = append(choices, object{"Letter": letters[i], "Right": letters[i] == right, "Text": inline(text), "Reply": reply})
	}
	if err := errors.Join(errs...); err != nil {
		return drawing{}, err
	}
	return drawing{}.fill(quizTemplate, choices)
}

func readChoice(s *spec, item input.Node) (text, reply template.HTML, err error) {
	keys, err := item.Map("text", "reply")
	if err != nil {
		return "", "", err
	}
	text, textErr := s.markdown(item, keys, "text")
	reply, replyErr := s.markdown(item, keys, "reply")
	return text, reply, errors.Join(textErr, replyErr)
}

// inline unwraps a single paragraph.
func inline(html template.HTML) template.HTML {
	if strings.Count(string(html), "<p>") != 1 || !strings.HasPrefix(string(html), "<p>") {
		return html
	}
	return template.HTML(strings.NewReplacer("<p>", "", "</p>", "").Replace(string(html)))
}
