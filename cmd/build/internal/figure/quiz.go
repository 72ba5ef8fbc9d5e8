package figure

import (
	"cmp"
	"errors"
	"html/template"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// A choice is one of the lettered answers in a quiz or a bet. A quiz shows its reply at once, and a bet holds it back.
type choice struct {
	Letter      string
	Right       bool
	Text, Reply template.HTML
}

// readQuiz returns each choice's text and then its reply.
func readQuiz(s *Spec) (passages []*fault.Source, err error) {
	items := s.keys["choices"].List()
	var errs []error
	for i, item := range items[:min(len(items), len(letters))] {
		keys, err := item.Map("text", "reply", "right_if")
		if err == nil {
			var both []*fault.Source
			both, err = readPassages(item, keys, "text", "reply")
			passages = append(passages, both...)
		}
		condition, conditionErr := keys["right_if"].Passage()
		if errs = append(errs, err, conditionErr); condition != nil {
			s.Conditions, s.mayBeRight = append(s.Conditions, exact.Statement{Kind: exact.Condition, Source: condition}), append(s.mayBeRight, letters[i])
		}
	}
	if len(items) < 2 || len(items) > len(letters) || s.keys["right"].Given() == (s.Conditions != nil) {
		return nil, errors.New("a quiz needs from 2 to 26 choices, each with a text and a reply, " +
			"and either the letter of the right one, as in “right: B”, or a right_if in those that may be")
	} else if s.Conditions == nil {
		s.right, err = s.keys["right"].Choice("choice", letters[:len(items)])
	}
	return passages, errors.Join(append(errs, err)...)
}

var letters = strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "")

// MarkRight returns the figure with its right choice marked, going by its conditions. Only a quiz has any, and just one of them must hold.
func (s *Spec) MarkRight(holds func(exact.Statement) bool) (*Spec, error) {
	if s.Conditions == nil {
		return s, nil
	}
	var right []string
	for i, condition := range s.Conditions {
		if holds(condition) {
			right = append(right, s.mayBeRight[i])
		}
	}
	if len(right) != 1 {
		return s, s.keys["choices"].Errorf("just one choice must be right, and here %s", cmp.Or(strings.Join(right, " and "), "none")+" would be")
	}
	marked := *s
	marked.right = right[0]
	return &marked, nil
}

func drawQuiz(s *subject) (drawing, error) {
	var choices []choice
	for i, letter := range letters[:len(s.Rendered)/2] {
		choices = append(choices, choice{letter, letter == s.right, inline(s.Rendered[2*i]), s.Rendered[2*i+1]})
	}
	return drawing{data: choices}, nil
}

// inline unwraps a single paragraph.
func inline(html template.HTML) template.HTML {
	if strings.Count(string(html), "<p>") != 1 || !strings.HasPrefix(string(html), "<p>") {
		return html
	}
	return template.HTML(strings.NewReplacer("<p>", "", "</p>", "").Replace(string(html)))
}

// RightChoice returns the letter that is right in a quiz that has been marked, and "" for any other figure.
func (s *Spec) RightChoice() string { return s.right }
