package listing

import (
	"io/fs"
	"regexp"
	"strings"

	explosivenim "github.com/explosive-nim/explosive-nim"
)

// leanDeclaration matches a doc comment and the declaration under it, which runs to the next blank line.
// Declarations that mention one another make no sense without the mutual and the end around them.
var leanDeclaration = regexp.MustCompile(`(?m)^(mutual\n\n)?(/--(?:[^-]|-[^/])*-/\n)((def|abbrev|inductive|theorem) (\S+).*(?:\n.+)*)(\n\nend$)?`)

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
			mutual, doc, code, keyword, symbol, end := parts[1], parts[2], parts[3], parts[4], parts[5], parts[6]
			if keyword == "theorem" {
				code, _, _ = strings.Cut(code, " :=")
			}
			oneLine := strings.Join(strings.Fields(doc), " ") // The page wraps it to fit.
			declarations["proof."+symbol] = declaration{mutual + oneLine + "\n" + code + end, name}
		}
	}
	return nil
}
