package site

import (
	"html/template"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// An answer is what a figure keeps folded on a screen, for printing apart from its question.
type answer struct {
	Label, Number string
	Answer        template.HTML
}

// answersMark stands between a page's text and its answers, which the one-file copy moves to its back.
const answersMark = "<!--answers-->"

// addAnswers ends a page with the answers of its figures.
func (w *writer) addAnswers(text template.HTML) (template.HTML, error) {
	if len(w.answers) == 0 {
		return text, nil
	}
	list, err := w.figures.Theme.Render("answers:list", w.answers)
	if err != nil {
		return text, err
	}
	// Links lead to the originals, which keep their ids.
	w.body.answers = template.HTML(findTags(string(list)).edit(func(tag *html.Token) {
		tag.Attr = slices.DeleteFunc(tag.Attr, func(a html.Attribute) bool { return a.Key == "id" })
	}))
	section, err := w.figures.Theme.Render("answers.html", w.body.answers)
	return text + answersMark + section, err
}

func withoutAnswers(body template.HTML) template.HTML {
	text, _, _ := strings.Cut(string(body), answersMark)
	return template.HTML(text)
}
