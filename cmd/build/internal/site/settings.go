package site

import (
	"errors"
	"io/fs"
	"math"
	"strings"

	"golang.org/x/text/language"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// settings are those of site.yaml.
type settings struct {
	Title, Description, Language string
}

func readSettings(source fs.FS, name string) (settings, error) {
	s := settings{Language: "en"}
	if name == "" {
		return s, nil
	}
	text, err := input.ReadFile(source, name)
	if err != nil {
		return s, err
	}
	keys, err := readTitles(text, "language", &s.Title, &s.Description)
	name, languageErr := keys["language"].Text()
	if name != "" {
		s.Language = strings.ReplaceAll(name, "_", "-")
		if _, err := language.Parse(s.Language); err != nil {
			languageErr = keys["language"].Errorf("%v is not a language code; use one such as en, fr or pt-BR", keys["language"])
		}
	}
	return s, errors.Join(err, languageErr)
}

// unweighted puts a page without a weight after those that have one.
const unweighted = math.MaxInt32

func (p *page) readFrontMatter(text *fault.Source) error {
	keys, err := readTitles(text, "weight", &p.Title, &p.Description)
	var weightErr error
	p.weight, weightErr = keys["weight"].Int(-1_000_000_000, 1_000_000_000, unweighted)
	return errors.Join(err, weightErr)
}

// readTitles reads YAML that may have a title, a description and one other key.
func readTitles(text *fault.Source, other string, title, description *string) (map[string]input.Node, error) {
	root, err := input.ParseYAML(text)
	keys, keysErr := root.Map("title", "description", other)
	var titleErr, descriptionErr error
	*title, titleErr = keys["title"].Prose()
	*description, descriptionErr = keys["description"].Prose()
	return keys, errors.Join(err, keysErr, titleErr, descriptionErr)
}
