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
			if err == nil {
				s.phrases = append(s.phrases, both[0])
			}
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
		s.Right, err = s.keys["right"].Choice("choice", letters[:len(items)])
	}
	return passages, errors.Join(append(errs, err)...)
}

var letters = strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "")

// Decide returns the spec with the right letter that its Conditions give. Just one of them must hold.
func (s Spec) Decide(holds func(exact.Statement) bool) (*Spec, error) {
	var right []string
	for i, condition := range s.Conditions {
		if holds(condition) {
			right = append(right, s.mayBeRight[i])
		}
	}
	if len(right) != 1 {
		return &s, s.keys["choices"].Errorf("just one choice must be right, and here %s would be", cmp.Or(strings.Join(right, " and "), "none"))
	}
	s.Right = right[0]
	return &s, nil
}

func drawQuiz(s *subject) drawing {
	var choices []choice
	for i, letter := range letters[:len(s.Rendered)/2] {
		choices = append(choices, choice{letter, letter == s.Right, s.Rendered[2*i], s.Rendered[2*i+1]})
	}
	return drawing{data: choices}
}
