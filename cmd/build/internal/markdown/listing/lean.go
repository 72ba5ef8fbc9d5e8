package listing

import (
	"io/fs"
	"regexp"
	"strings"

	explosivenim "github.com/explosive-nim/explosive-nim"
)

// leanDeclaration matches a doc comment and the declaration under it, which runs to the next blank line.
var leanDeclaration = regexp.MustCompile(`(?m)^(/--(?:[^-]|-[^/])*-/\n)((def|abbrev|inductive|theorem) (\S+).*(?:\n.+)*)`)

// addProofs adds the definitions and theorems of engine/proof, under names such as proof.Move. A theorem is shown without its proof.
func addProofs(declarations map[string]declaration) error {
	names, err := fs.Glob(explosivenim.Files, "engine/proof/ExplosiveNim/*.lean")
	if err != nil {
		return err
	}
	for _, name := range names {
		text, err := fs.ReadFile(explosivenim.Files, name)
		if err != nil {
			return err
		}
		for _, parts := range leanDeclaration.FindAllStringSubmatch(string(text), -1) {
			doc, code, keyword, symbol := parts[1], parts[2], parts[3], parts[4]
			if keyword == "theorem" {
				code, _, _ = strings.Cut(code, " :=")
			}
			oneLine := strings.Join(strings.Fields(doc), " ") // The page wraps it to fit.
			declarations["proof."+symbol] = declaration{oneLine + "\n" + code, name}
		}
	}
	return nil
}
