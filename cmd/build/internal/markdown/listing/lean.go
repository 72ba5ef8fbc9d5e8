package listing

import (
	"regexp"
	"strings"

	explosivenim "github.com/explosive-nim/explosive-nim"
)

// leanDeclaration matches a doc comment and the declaration under it, which runs to the next blank line.
// Declarations that mention one another make no sense without the mutual and the end around them.
var leanDeclaration = regexp.MustCompile(`(?m)^(mutual\n\n)?(/--(?:[^-]|-[^/])*-/\n)((def|abbrev|inductive|theorem) (\S+).*(?:\n.+)*)(\n\nend$)?`)

// addProofs adds the definitions and theorems of engine/proof, under names such as proof.Move. A theorem is shown without its proof.
func addProofs(declarations map[string]declaration) {
	for name, text := range explosivenim.Texts("engine/proof/ExplosiveNim/*.lean") {
		for _, parts := range leanDeclaration.FindAllStringSubmatch(text, -1) {
			mutual, doc, code, keyword, symbol, end := parts[1], parts[2], parts[3], parts[4], parts[5], parts[6]
			if keyword == "theorem" {
				code, _, _ = strings.Cut(code, " :=")
			}
			oneLine := strings.Join(strings.Fields(doc), " ") // The page wraps it to fit.
			declarations["proof."+symbol] = declaration{mutual + oneLine + "\n" + code + end, name}
		}
	}
}
