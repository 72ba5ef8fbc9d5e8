package figure

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"html/template"
	"path"
	"slices"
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

// object is a JavaScript object.
type object = map[string]any

// A picture is what a drawing script returns.
type picture struct {
	HTML  template.HTML
	parts []string // The script has noted these, through static/js/draw/parts.js.
}

// Shows reports whether the picture has a part, so that a caption explains only what is drawn.
func (p picture) Shows(part string) bool { return slices.Contains(p.parts, part) }

// A scriptRunner runs the drawing scripts for one build.
type scriptRunner struct {
	ctx     context.Context
	scripts *js.Program
}

// run calls a function by its name. Its arguments come as a JSON list, or as a [js.Host] whose value is a list.
func (r scriptRunner) run(function string, arguments any) (picture, error) {
	return runScript(r.ctx, scriptCall{r.scripts, function, arguments})
}

type scriptCall struct {
	scripts   *js.Program
	function  string
	arguments any
}

var runScript = memo.Work(func(ctx context.Context, c scriptCall) (picture, error) {
	result, err := c.scripts.CallUntil(ctx, "draw", c.function, c.arguments)
	parts, html, _ := strings.Cut(result, "\n")
	return picture{template.HTML(html), strings.Split(parts, ",")}, err
})

// script calls a function of the drawing scripts, such as "blocks.draw", with arguments that JSON can carry.
// A gameData arrives as a Game, with its moves played.
func (s *subject) script(function string, args ...any) (template.HTML, error) {
	p, err := s.picture(function, args...)
	return p.HTML, err
}

// picture is like script, for a caller that asks about the parts too.
func (s *subject) picture(function string, args ...any) (picture, error) {
	list, err := json.Marshal(args)
	if err != nil {
		return picture{}, err
	}
	return s.runner.run(function, string(list))
}
