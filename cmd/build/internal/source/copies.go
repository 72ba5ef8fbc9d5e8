package source

import (
	"errors"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	explosivenim "github.com/explosive-nim/explosive-nim"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/bundle"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

var looksLikeGame = regexp.MustCompile(`(?im)^piles:`)

// loadCopies reads the content that is neither a page nor the settings, and warns of any that was meant to be a page.
func loadCopies(folder fs.FS, files []listedFile) (map[string][]byte, error) {
	copies := map[string][]byte{}
	var errs []error
	for _, l := range files {
		data, err := input.ReadBytes(folder, l.file)
		if looksLikeGame.Match(data[:min(len(data), 2000)]) {
			err = fault.File(l.file).Warnf("this looks like a game, but is not read as one; a game is content/games/NAME.yaml")
		} else if err == nil && strings.HasSuffix(strings.ToLower(l.file), ".md.txt") {
			err = fault.File(l.file).Warnf("this looks like a page, but is not read as one; remove .txt from its name")
		}
		copies[l.path] = data
		errs = append(errs, err)
	}
	return copies, errors.Join(errs...)
}

var builtInStatic = sync.OnceValues(func() (map[string][]byte, error) {
	files, _ := input.List(explosivenim.Files, "static", nil) // Built-in files can always be listed.
	return readStatic(explosivenim.Files, slices.DeleteFunc(files, bundle.IsCustom))
})

// readStatic returns some static files, by their paths under static.
func readStatic(folder fs.FS, files []string) (map[string][]byte, error) {
	static := map[string][]byte{}
	var errs []error
	for _, file := range files {
		if file == "static/third_party/katex/katex.min.js" {
			continue // Formulas are typeset by the build, so readers do not need it.
		}
		data, err := input.ReadBytes(folder, file)
		static[norm.NFC.String(strings.TrimPrefix(file, "static/"))] = data
		errs = append(errs, err, checkPortable(file))
	}
	return static, errors.Join(errs...)
}
