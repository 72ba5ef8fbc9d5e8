package site

import (
	"cmp"
	"errors"
	"io/fs"
	"regexp"
	"strings"

	"golang.org/x/text/language"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/tex"
)

// settings are those of site.yaml.
type settings struct {
	Title, Description, Language string

	macros tex.Macros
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
	keys, keysErr := root.Map("title", "description", "language", "strict", "macros")
	var titleErr, descriptionErr, languageErr, strictErr, macrosErr error
	s.Title, titleErr = keys["title"].Prose()
	s.Description, descriptionErr = keys["description"].Prose()
	s.Language, languageErr = readLanguage(keys["language"])
	s.strict, strictErr = keys["strict"].Bool()
	s.macros, macrosErr = readMacros(keys["macros"])
	return s, errors.Join(yamlErr, keysErr, titleErr, descriptionErr, languageErr, strictErr, macrosErr)
}

func readLanguage(node input.Node) (string, error) {
	name, err := node.Text()
	code := strings.ReplaceAll(cmp.Or(name, "en"), "_", "-")
	if _, err := language.Parse(code); err != nil {
		return code, node.Errorf("%v is not a language code; use one such as en, fr or pt-BR", node)
	}
	return code, err
}

var macroName = regexp.MustCompile(`^\\?([A-Za-z]+)$`)

func readMacros(node input.Node) (tex.Macros, error) {
	pairs, err := node.ExactPairs()
	errs := []error{err}
	definitions, places := map[string]string{}, map[string]fault.Place{}
	for _, pair := range pairs {
		parts := macroName.FindStringSubmatch(pair.Value.Key)
		if parts == nil {
			errs = append(errs, pair.Key.Errorf(`a macro's name is a backslash and letters, as in '\mex'; write its arguments as #1 and #2 in its text`))
			continue
		}
		name := `\` + parts[1]
		definitions[name], err = pair.Value.Prose()
		places[name], errs = pair.Value.Place(), append(errs, err)
	}
	macros := tex.NewMacros(definitions)
	for name, place := range places {
		errs = append(errs, place.Locate(macros.Try(name)))
	}
	return macros, errors.Join(errs...)
}
