package site

import (
	"errors"
	"html/template"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	explosivenim "github.com/explosive-nim/explosive-nim"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// A layout is the templates and static files, with an author's own in place of the built-in ones.
type layout struct {
	*assets
	templates *template.Template
	sources   map[string]*fault.Source
}

// newLayout returns nil if a template cannot be parsed.
func newLayout(source fs.FS, assets *assets) (*layout, error) {
	l := &layout{assets: assets, templates: template.New(""), sources: map[string]*fault.Source{}}
	var errs []error
	for _, folder := range []fs.FS{explosivenim.Files, source} {
		names, _ := fs.Glob(folder, "templates/*.[hH][tT][mM][lL]") // the pattern is valid
		for _, name := range names {
			if Ignored(path.Base(name)) {
				continue
			}
			text, err := input.ReadFile(folder, name)
			if errs = append(errs, err); err == nil {
				l.sources[strings.ToLower(path.Base(name))] = text
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(l.sources)) {
		_, err := l.templates.New(name).Parse(l.sources[name].Text)
		errs = append(errs, l.explain(name, err))
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return l, nil
}

func (l *layout) render(name string, data any) (template.HTML, error) {
	if l == nil {
		return "", fault.ErrReported
	}
	var out strings.Builder
	err := l.templates.ExecuteTemplate(&out, name, data)
	return template.HTML(out.String()), l.explain(name, err)
}

var (
	templateError = regexp.MustCompile(`(?s)template: ?([^:]+):(?:(\d+):)?(?:(\d+):)? (?:executing "[^"]*" at <.*?>: )?(?:error calling \w+: )?(.*)`)
	unknownField  = regexp.MustCompile(`can't evaluate field (\w+).*`)
)

// explain places an error from the template package in the template's file.
func (l *layout) explain(name string, err error) error {
	if err == nil {
		return nil
	}
	parts := templateError.FindStringSubmatch(err.Error())
	if parts == nil || l.sources[parts[1]] == nil {
		return fault.File("templates/" + name).Locate(err)
	}
	source := l.sources[parts[1]]
	line, _ := strconv.Atoi(parts[2])
	column, _ := strconv.Atoi(parts[3])
	problem := unknownField.ReplaceAllString(parts[4], "there is no field $1 here; the built-in template of this name shows what there is")
	if strings.Contains(problem, "nil pointer") {
		problem = "some pages do not have this; guard it, as in {{with .Page.Next}}{{.Title}}{{end}}"
	} else if strings.Contains(problem, "non-text context") {
		problem = "the template ends inside a tag or a quotation; close it"
	}
	return source.At(source.LineStart(line)+column).Errorf("%s", problem)
}

func (b *build) layOut(p *page) error {
	html, err := b.layout.render("page.html", b.view(p))
	if err == nil {
		p.html = []byte(html)
		b.scan(p, string(html))
	}
	return err
}
