package site

import (
	"cmp"
	"errors"
	"io/fs"
	"strings"

	"golang.org/x/text/language"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// settings are those of site.yaml.
type settings struct {
	Title, Description, Language string

	strict bool // every warning is a fault
}

func loadSettings(folder fs.FS, file string) (settings, error) {
	s := settings{Language: "en"}
	if file == "" {
		return s, nil
	}
	text, err := input.ReadFile(folder, file)
	if err != nil {
		return s, err
	}
	root, yamlErr := input.ParseYAML(text)
	keys, keysErr := root.Map("title", "description", "language", "strict")
	var titleErr, descriptionErr, languageErr, strictErr error
	s.Title, titleErr = keys["title"].Prose()
	s.Description, descriptionErr = keys["description"].Prose()
	s.Language, languageErr = readLanguage(keys["language"])
	s.strict, strictErr = keys["strict"].Bool()
	return s, errors.Join(yamlErr, keysErr, titleErr, descriptionErr, languageErr, strictErr)
}

func readLanguage(node input.Node) (string, error) {
	name, err := node.Text()
	code := strings.ReplaceAll(cmp.Or(name, "en"), "_", "-")
	if _, err := language.Parse(code); err != nil {
		return code, node.Errorf("%v is not a language code; use one such as en, fr or pt-BR", node)
	}
	return code, err
}
