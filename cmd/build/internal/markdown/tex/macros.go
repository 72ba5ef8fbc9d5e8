package tex

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	explosivenim "github.com/explosive-nim/explosive-nim"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// Macros are definitions that every formula may use, as JSON.
type Macros string

// NewMacros takes each macro's TeX by its name, which starts with a backslash.
func NewMacros(definitions map[string]string) Macros {
	if len(definitions) == 0 {
		return ""
	}
	data, _ := json.Marshal(definitions) // Strings always marshal.
	return Macros(data)
}

// Try reports a fault in a macro's own text, which would otherwise be blamed on each formula that uses it.
func (m Macros) Try(name string) error {
	_, err := Typeset(Formula{TeX: name + strings.Repeat("{x}", 9), Display: true, Macros: m})
	if problem, ok := errors.AsType[*Error](err); ok && !problem.Anywhere {
		return nil // The macro may be sound in its proper place, as a & is.
	}
	return err
}

// commands are the names that KaTeX's source spells out.
var commands = sync.OnceValue(func() (names []string) {
	source, _ := fs.ReadFile(explosivenim.Files, library) // This cannot fail, since js.New has read the file.
	for _, match := range regexp.MustCompile(`"\\(\\[A-Za-z]+)"`).FindAllSubmatch(source, -1) {
		names = append(names, string(match[1]))
	}
	return names
})

// IsCommand reports whether KaTeX has a command of some name, such as alpha.
func IsCommand(name string) bool { return slices.Contains(commands(), `\`+name) }

// lacks returns the message for an unknown command, which may be misspelt, or LaTeX's, or the author's own.
func lacks(command string) string {
	const define = "define it under macros in site.yaml"
	if nearest, near := fault.Guess(command, commands()); near {
		return fmt.Sprintf("KaTeX has no command %s; %s, or did you mean %s?", command, define, nearest)
	}
	return fmt.Sprintf("KaTeX has no command %s; %s, or write it another way", command, define)
}
