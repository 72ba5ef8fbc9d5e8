package figure

import (
	"html/template"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
)

func parse(text string) *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"number": number.HTML,
		"int":    number.Int,
		"player": sample.PlayerHTML,
	}).Parse(text))
}

func render(t *template.Template, data any) (template.HTML, error) {
	var out strings.Builder
	err := t.Execute(&out, data)
	return template.HTML(out.String()), err
}

// fill returns the drawing with its body rendered from a template.
func (d drawing) fill(t *template.Template, data any) (drawing, error) {
	var err error
	d.body, err = render(t, data)
	return d, err
}
