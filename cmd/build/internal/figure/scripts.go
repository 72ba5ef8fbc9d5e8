package figure

import (
	_ "embed"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/js"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site/asset"
)

//go:embed scene.js
var sceneGlue []byte

// Scripts are the browser's drawing scripts, an author's replacements included, ready to run at build time.
// So a picture is the same before and after it comes alive.
type Scripts struct {
	assets           *asset.Set
	current, builtIn *js.Program
	replaced         []js.Script
}

// NewScripts picks the drawing scripts out of the static files.
func NewScripts(assets *asset.Set) Scripts {
	s := Scripts{assets: assets}
	var current, builtIn []js.Script
	pictures := slices.DeleteFunc(assets.Names(), func(name string) bool { return path.Dir(name) != "js/draw" || !s.exists(name) })
	for _, name := range assets.Order(append(assets.Needs(sceneGlue), pictures...)...) {
		script := js.Script{Name: "static/" + name, Text: assets.Text(name)}
		current = append(current, script)
		original, ok := assets.BuiltIn(name)
		if ok {
			builtIn = append(builtIn, js.Script{Name: script.Name, Text: original})
		}
		if original != script.Text {
			s.replaced = append(s.replaced, script)
		}
	}
	glue := js.Script{Name: "scene.js", Text: string(sceneGlue)}
	s.current, s.builtIn = js.Of(append(current, glue)...), js.Of(append(builtIn, glue)...)
	return s
}

// exists asks of the built-in scripts, so that an author's own file cannot be taken for a figure's.
func (s Scripts) exists(name string) bool {
	_, ok := s.assets.BuiltIn(name)
	return ok
}

var scriptPlace = regexp.MustCompile(`(?: at (?:\S+ \()?)?(static/js/\S+?):(?: Line )?(\d+):\d+(?:\(\d+\)\)?)?`)

// blame words the failure of an author's script. It is only a warning, since the script may still work in a browser.
func (s Scripts) blame(failure js.Error) error {
	at := fault.File(s.replaced[0].Name)
	if parts := scriptPlace.FindStringSubmatch(failure.Error()); parts != nil {
		if i := slices.IndexFunc(s.replaced, func(script js.Script) bool { return script.Name == parts[1] }); i >= 0 {
			source := &fault.Source{Name: parts[1], Text: s.replaced[i].Text}
			line, _ := strconv.Atoi(parts[2])
			at = source.At(source.LineStart(line))
		}
	}
	problem := strings.Join(strings.Fields(scriptPlace.ReplaceAllString(failure.Error(), "")), " ")
	return at.Warnf("your drawing scripts failed (%s), so the built-in ones drew the still picture; "+
		"keep to what the built-in script defines, and use no document or window", problem)
}
