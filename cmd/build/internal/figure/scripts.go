package figure

import (
	_ "embed"
	"fmt"
	"path"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/bundle"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/js"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

//go:embed scene.js
var sceneGlue string

// drawingScripts are the browser's own, an author's replacements included, ready to run at build time.
// So a picture is the same before and after it comes alive.
var drawingScripts = memo.Func(func(files *bundle.Files) (*js.Program, error) {
	module := sceneGlue
	for i, name := range bundle.Ours("static/js/draw/*") {
		module += fmt.Sprintf("import * as picture%d from '%s'; pictures.%s = picture%[1]d;\n", i, name, strings.TrimSuffix(path.Base(name), ".js"))
	}
	return js.Of(files, module), nil
})

// live reports whether a kind of figure has a script.
func live(kind string) bool { return bundle.IsOurs("static/js/figures/" + kind + ".js") }
