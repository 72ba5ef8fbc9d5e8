package figure

import (
	"errors"
	"html/template"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// A choice is one of a quiz's lettered answers, with a reply that opens when it is picked.
type choice struct {
	Letter      string
	Right       bool
	Text, Reply template.HTML
}

// readQuiz returns each choice's text and then its reply.
func readQuiz(s *Spec) (passages []*fault.Source, err error) {
	items := s.keys["choices"].List()
	if len(items) < 2 || len(items) > 26 || !s.keys["right"].Given() {
		return nil, errors.New("a quiz needs from 2 to 26 choices, each with a text and a reply, " +
			"and the letter of the right one, as in “right: B”")
	}
	_, err = s.rightChoice()
	errs := []error{err}
	for _, item := range items {
		keys, err := item.Map("text", "reply")
		if err == nil {
			var both []*fault.Source
			both, err = readPassages(item, keys, "text", "reply")
			passages = append(passages, both...)
		}
		errs = append(errs, err)
	}
	return passages, errors.Join(errs...)
}

func (s *Spec) letters() []string {
	return strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:len(s.keys["choices"].List())], "")
}

func (s *Spec) rightChoice() (string, error) { return s.keys["right"].Choice("choice", s.letters()) }

func drawQuiz(s *subject) (drawing, error) {
	right, err := s.rightChoice()
	var choices []choice
	for i, letter := range s.letters() {
		choices = append(choices, choice{letter, letter == right, inline(s.Rendered[2*i]), s.Rendered[2*i+1]})
	}
	return drawing{data: choices, unfolds: true}, err
}

// inline unwraps a single paragraph.
func inline(html template.HTML) template.HTML {
	if strings.Count(string(html), "<p>") != 1 || !strings.HasPrefix(string(html), "<p>") {
		return html
	}
	return template.HTML(strings.NewReplacer("<p>", "", "</p>", "").Replace(string(html)))
}
