package source

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
)

// Settings are those of site.yaml.
type Settings struct {
	Title, Description, Author, Language string

	footer  *fault.Source // It is Markdown, and may be nil.
	Macros  tex.Macros
	Publish Patterns
	Expect  []exact.Statement // These are claimed of every game in the chapters.
	Strict  bool              // Every warning is a fault.
}

// SettingKeys are the keys that site.yaml may have.
var SettingKeys = []string{"title", "description", "author", "footer", "language", "strict", "macros", "publish", "expect"}

func isSettings(file string) bool {
	return input.IsYAML(file) && strings.EqualFold(strings.TrimSuffix(file, path.Ext(file)), "content/site")
}

// loadSettings finds its file among those of the content.
func loadSettings(folder fs.FS, content []string) (Settings, error) {
	s := Settings{Language: "en"}
	files := slices.DeleteFunc(slices.Clone(content), func(file string) bool { return !isSettings(file) })
	if _, err := fs.Stat(folder, "site.yaml"); err == nil && len(files) == 0 {
		return s, fault.File("site.yaml").Warnf("this is not read here; move it into content")
	} else if len(files) == 0 {
		return s, nil
	} else if len(files) > 1 {
		return s, fault.File(files[1]).Errorf("%s holds the site's settings too; keep one of them", files[0])
	}
	text, err := input.ReadFile(folder, files[0])
	if err != nil {
		return s, err
	}
	root, yamlErr := input.ParseYAML(text)
	keys, keysErr := root.Map(SettingKeys...)
	var titleErr, descriptionErr, authorErr, footerErr, languageErr, strictErr, macrosErr, publishErr, expectErr error
	s.Title, titleErr = readWords(keys["title"])
	s.Description, descriptionErr = readWords(keys["description"])
	s.Author, authorErr = readWords(keys["author"])
	s.footer, footerErr = keys["footer"].Passage()
	s.Language, languageErr = readLanguage(keys["language"])
	s.Strict, strictErr = keys["strict"].Bool()
	s.Macros, macrosErr = readMacros(keys["macros"])
	s.Publish, publishErr = readPatterns(keys["publish"])
	s.Expect, expectErr = exact.Expectations(keys["expect"])
	return s, errors.Join(yamlErr, keysErr, titleErr, descriptionErr, authorErr, footerErr, languageErr, strictErr, macrosErr, publishErr, expectErr)
}

// readWords reads words for the whole site. They belong to no page, so they can name no game.
func readWords(node input.Node) (string, error) {
	text, err := node.Title()
	if markdown.PlainStatements(text) != nil {
		return "", node.Errorf("a value here would be published as it is typed; write it out, or move it to a page")
	}
	return text.Text, err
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
	definitions := map[string]string{}
	places := map[string]fault.Place{}
	for _, pair := range pairs {
		parts := macroName.FindStringSubmatch(pair.Value.Key)
		if parts == nil {
			errs = append(errs, pair.Key.Errorf(`a macro's name is a backslash and letters, as in '\mex'; write its arguments as #1 and #2 in its text`))
			continue
		}
		name := `\` + parts[1]
		definitions[name], err = pair.Value.Prose()
		places[name] = pair.Value.Place()
		errs = append(errs, err)
	}
	macros := tex.NewMacros(definitions)
	for name, place := range places {
		errs = append(errs, place.Locate(macros.Try(name)))
	}
	return macros, errors.Join(errs...)
}

// Harden makes each warning a fault, if the site is strict.
func (s Settings) Harden(err error) error {
	if !s.Strict {
		return err
	}
	return fault.Harden(err, "a fault, since site.yaml says strict")
}
