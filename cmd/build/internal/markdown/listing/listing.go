// Package listing cuts declarations out of the engine's source, for pages to show.
package listing

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"slices"
	"strings"
	"sync"

	explosivenim "github.com/explosive-nim/explosive-nim"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

type declaration struct{ code, file string }

// Source returns the source of one of the engine's symbols, such as Move or Position.Play,
// or of one in its proofs, such as proof.Won.
// It reads the very files that were compiled into this command.
func Source(symbol string) (code, file string, err error) {
	declarations := engineSource()
	symbol = strings.NewReplacer("(", "", "*", "", ")", "").Replace(strings.TrimPrefix(symbol, "engine."))
	if d, ok := declarations[symbol]; ok {
		return d.code, d.file, nil
	}
	symbols := slices.Sorted(maps.Keys(declarations))
	if i := slices.IndexFunc(symbols, func(other string) bool { return strings.HasSuffix(other, "."+symbol) }); i >= 0 {
		return "", "", fmt.Errorf("%s needs its whole name, as in %s", symbol, symbols[i])
	}
	return "", "", fault.Unknown("symbol in the engine named", symbol, symbols)
}

var engineSource = sync.OnceValue(func() map[string]declaration {
	declarations := map[string]declaration{}
	for name, text := range explosivenim.Texts("engine/*.go") {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, _ := parser.ParseFile(token.NewFileSet(), name, text, parser.ParseComments|parser.SkipObjectResolution) // It compiled.
		for _, decl := range file.Decls {
			symbols, doc := declared(decl)
			start := decl.Pos()
			if doc != nil {
				start = doc.Pos()
			}
			for _, symbol := range symbols {
				declarations[symbol] = declaration{text[start-file.FileStart : decl.End()-file.FileStart], name}
			}
		}
	}
	addProofs(declarations)
	return declarations
})

func declared(decl ast.Decl) (symbols []string, doc *ast.CommentGroup) {
	switch d := decl.(type) {
	case *ast.FuncDecl:
		if d.Recv == nil {
			return []string{d.Name.Name}, d.Doc
		}
		receiver := d.Recv.List[0].Type
		if pointer, ok := receiver.(*ast.StarExpr); ok {
			receiver = pointer.X
		}
		return []string{fmt.Sprintf("%v.%v", receiver, d.Name)}, d.Doc
	case *ast.GenDecl:
		for _, spec := range d.Specs {
			switch s := spec.(type) {
			case *ast.TypeSpec:
				symbols = append(symbols, s.Name.Name)
			case *ast.ValueSpec:
				for _, name := range s.Names {
					symbols = append(symbols, name.Name)
				}
			}
		}
		return symbols, d.Doc
	}
	return nil, nil
}
