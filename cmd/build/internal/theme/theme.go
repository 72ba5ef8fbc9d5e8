// Package theme holds the templates, with an author's own in place of the built-in ones,
// and places their errors in their files.
package theme

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	explosivenim "github.com/explosive-nim/explosive-nim"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// A Theme is a set of templates, each named by its path under templates. It is safe for concurrent use.
type Theme struct {
	templates *template.Template
	sources   map[string]*fault.Source

	Replaced bool   // An author has changed or added a template.
	Digest   string // It identifies the templates, for the cache.
}

// Functions are what every template may call.
var Functions = template.FuncMap{
	"number": number.HTML,
	"text":   number.Text,
	"int":    number.Int,
	"count":  number.Count,
	"player": sample.PlayerHTML,
}

// Load reads the built-in templates, and then any among an author's files. If those are at fault it returns
// the built-in theme too, so that a build can go on to find its other faults.
func Load(folder fs.FS, files []string) (*Theme, error) {
	builtInFiles, _ := input.List(explosivenim.Files, "templates", nil)
	builtIn, _ := read(explosivenim.Files, builtInFiles, builtInFiles)
	own, readErr := read(folder, files, builtInFiles)
	t, parseErr := parse(strings.Join(slices.Concat(builtIn, own), "\x00"))
	err := errors.Join(readErr, parseErr)
	if fault.Fatal(err) {
		t, _ = parse(strings.Join(builtIn, "\x00"))
	}
	return t, err
}

// read returns the name and the text of each template among some files, in turn. Those of figures come last.
func read(folder fs.FS, files, builtIn []string) (namesAndTexts []string, err error) {
	var errs []error
	for _, subfolder := range []string{"templates", "templates/figures"} {
		for _, name := range files {
			if path.Dir(name) != subfolder || !strings.EqualFold(path.Ext(name), ".html") {
				continue
			}
			if subfolder == "templates/figures" && !slices.Contains(builtIn, strings.ToLower(name)) {
				figures := slices.DeleteFunc(slices.Clone(builtIn), func(other string) bool { return path.Dir(other) != subfolder })
				errs = append(errs, fault.File(name).Warnf("no figure has this template, so it is not used; %s", fault.Suggest(name, figures)))
				continue
			}
			source, err := input.ReadFile(folder, name)
			if err == nil {
				namesAndTexts = append(namesAndTexts, name, source.Text)
				err = input.CheckConflict(source)
			}
			errs = append(errs, err)
		}
	}
	return namesAndTexts, errors.Join(errs...)
}

var comments = regexp.MustCompile(`(?s){{-? ?/\*.*?\*/ ?-?}}`)

// parse takes each file's name and text in turn, between NULs, which neither can hold.
// A later file wins, but what an earlier one defined stays unless it is defined again.
var parse = memo.Func(func(files string) (*Theme, error) {
	t := &Theme{templates: template.New("").Funcs(Functions), sources: map[string]*fault.Source{}}
	t.Digest = fmt.Sprintf("%x", sha256.Sum256([]byte(files)))
	var errs []error
	for file := range slices.Chunk(strings.Split(files, "\x00"), 2) {
		name := strings.ToLower(strings.TrimPrefix(file[0], "templates/"))
		text := file[1]
		original, _ := explosivenim.Files.ReadFile(file[0])
		t.Replaced = t.Replaced || text != string(original)
		t.sources[name] = &fault.Source{Name: file[0], Text: text}
		if path.Dir(name) == "figures" { // Figures' templates stand inside one another.
			text = strings.TrimSuffix(text, "\n")
		}
		if strings.TrimSpace(comments.ReplaceAllString(text, "")) == "" {
			text += `{{""}}` // Without this, Go would keep the template that this one blanks out.
		}
		_, err := t.templates.New(name).Parse(text)
		errs = append(errs, t.explain(name, err))
	}
	return t, errors.Join(errs...)
})

// Has reports whether there is a template of this name, as a file or defined in one.
func (t *Theme) Has(name string) bool { return t.templates.Lookup(name) != nil }

// Render fills a template.
func (t *Theme) Render(name string, data any) (template.HTML, error) {
	html, err := t.RenderFile(name, data)
	return template.HTML(html), err
}

// RenderFile is like Render for a whole file, which may be too large to copy for nothing.
func (t *Theme) RenderFile(name string, data any) ([]byte, error) {
	var out bytes.Buffer
	err := t.templates.ExecuteTemplate(&out, name, data)
	return out.Bytes(), t.explain(name, err)
}

var (
	templateError = regexp.MustCompile(`(?s)template: ?([^:]+):(?:(\d+):)?(?:(\d+):)? ` +
		`(?:executing "[^"]*" at <.*?>: )?(?:error calling \w+: )?(.*)`)
	unknownField = regexp.MustCompile(`can't evaluate field (\w+).*`)
)

// explain places an error from the template package in the template's file.
func (t *Theme) explain(name string, err error) error {
	if err == nil {
		return nil
	}
	parts := templateError.FindStringSubmatch(err.Error())
	if parts == nil || t.sources[parts[1]] == nil {
		return fault.File("templates/" + name).Locate(err)
	}
	source := t.sources[parts[1]]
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
