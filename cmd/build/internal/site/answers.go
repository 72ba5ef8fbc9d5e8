package site

import (
	"html/template"

	"golang.org/x/net/html"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/theme"
)

// An answer is what a figure keeps folded on a screen, for printing apart from its question.
type answer struct {
	Label, Number string
	Answer        template.HTML
}

// listAnswers returns the answers of a page's figures, or "" if there are none.
func (w *writer) listAnswers() (template.HTML, error) {
	if len(w.answers) == 0 {
		return "", nil
	}
	list, err := w.figures.Theme.Render("answers:list", w.answers)
	if err != nil {
		return "", err
	}
	// Links lead to the originals, which keep their ids.
	return template.HTML(findTags(string(list)).edit(func(tag *html.Token) { *tag = safehtml.Without(*tag, "id") })), nil
}

// renderAnswers returns the section that ends a page on paper. The one-file copy has the lists at its back instead.
func renderAnswers(t *theme.Theme, list template.HTML) (template.HTML, error) {
	if list == "" {
		return "", nil
	}
	return t.Render("answers.html", list)
}
