package figure

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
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
var drawingScripts = memo.Sure(func(files *bundle.Files) *js.Program {
	module := sceneGlue
	for i, name := range bundle.Ours("static/js/draw/*") {
		module += fmt.Sprintf("import * as picture%d from '%s'; pictures.%s = picture%[1]d;\n", i, name, strings.TrimSuffix(path.Base(name), ".js"))
	}
	return js.Of(files, module)
})

// live reports whether a kind of figure has a script.
func live(kind string) bool { return bundle.IsOurs("static/js/figures/" + kind + ".js") }

// object is a JavaScript object.
type object = map[string]any

// A pen is what one figure is drawn with. It gathers the faults in the figure's keys, scripts and templates,
// and once it has one it runs no more scripts.
type pen struct {
	ctx     context.Context
	scripts *js.Program
	parts   []string // The scripts have noted these so far, through static/js/draw/parts.js.
	failure error
}

// fail takes nil too.
func (p *pen) fail(err error) { p.failure = errors.Join(p.failure, err) }

// Shows reports whether any picture drawn so far has a part, so that a caption explains only what is drawn.
func (p *pen) Shows(part string) bool { return slices.Contains(p.parts, part) }

// script calls a function of the drawing scripts, such as "blocks.draw", with arguments that JSON can carry.
// A gameData arrives as a Game, with its moves played.
func (p *pen) script(function string, args ...any) template.HTML {
	list, err := json.Marshal(args)
	p.fail(err)
	return p.run(function, string(list))
}

// run calls a function by the name that scene.js knows. Its arguments come as a JSON list, or as a [js.Host] whose value is a list.
func (p *pen) run(function string, arguments any) template.HTML {
	if p.failure != nil {
		return ""
	}
	result, err := runScript(p.ctx, scriptCall{p.scripts, function, arguments})
	parts, html, _ := strings.Cut(result, "\n")
	p.parts = append(p.parts, strings.Split(parts, ",")...)
	p.fail(err)
	return template.HTML(html)
}

type scriptCall struct {
	scripts   *js.Program
	function  string
	arguments any
}

var runScript = memo.Work(func(ctx context.Context, c scriptCall) (string, error) {
	return c.scripts.CallUntil(ctx, "draw", c.function, c.arguments)
})
