package bundle

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

// The script and the style sheet of every page, as paths under static. The names never change,
// so a page that a browser has cached still finds them after the next deployment.
const (
	Script = "js/explosive-nim.js"
	Sheet  = "css/explosive-nim.css"
)

// entries gives each bundle the files that it starts from, in order.
var entries = map[string][]string{
	// In the one-file copy, chapters.js must show a chapter before its figures start.
	Script:         {"js/page/chapters.js", "js/figures/*", "js/page/*"},
	"js/home.js":   {"js/home.js"},
	"js/worker.js": {"js/worker.js"},

	Sheet: {
		"css/page.css", "css/prose.css", "css/figures.css", "css/figures/*",
		"css/pictures.css", "css/tables.css", "css/plot.css", "css/contrast.css", "css/print.css",
	},
	"css/page.css":    {"css/page.css"},
	"css/offline.css": {"css/offline.css"},
}

// IsCustom reports whether a file is an author's own styles, which come last in every bundle of styles.
// It is never one of ours, though a command that is compiled beside it holds a copy.
func IsCustom(file string) bool { return strings.EqualFold(file, "static/css/custom.css") }

// Names lists the bundles, by their paths under static.
func Names() []string { return slices.Sorted(maps.Keys(entries)) }

// browsers are the oldest that the site serves. The linters have the same list, in .tools/browsers.mjs.
var browsers = []api.Engine{
	{Name: api.EngineSafari, Version: "16.0"}, {Name: api.EngineIOS, Version: "16.0"},
	{Name: api.EngineFirefox, Version: "121"}, {Name: api.EngineChrome, Version: "120"},
}

// A Result is what esbuild made.
type Result struct {
	Bundles  map[string]string // The keys are the bundles' names.
	Imported []string          // These files went into the bundles.
}

// ForBrowsers returns the bundles, or nil if there are faults. Scripts are classic ones, since file:// forbids modules.
func (f *Files) ForBrowsers() (*Result, error) { return forBrowsers(f) }

var forBrowsers = memo.Func(func(f *Files) (*Result, error) { return memo.Keep("bundles of "+f.Digest, f.minified) })

func (f *Files) minified() (*Result, error) {
	starts := map[string]string{}
	for name, patterns := range entries {
		statement := map[string]string{".js": "import %q;\n", ".css": "@import %q;\n"}[path.Ext(name)]
		for _, pattern := range patterns {
			for _, part := range Ours("static/" + pattern) {
				starts[name] += fmt.Sprintf(statement, part)
			}
		}
		for file := range f.own {
			if IsCustom(file) && path.Ext(name) == ".css" {
				starts[name] += fmt.Sprintf(statement, file)
			}
		}
	}
	return f.build(starts, api.BuildOptions{MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true})
}

// ForBuild returns a module, with all that it imports from static/, as a script that puts its exports in one variable.
func (f *Files) ForBuild(module, variable string) (string, error) {
	options := api.BuildOptions{GlobalName: variable}
	if f != BuiltIn { // A source map traces a failure to the author's line.
		options.Sourcemap, options.SourcesContent = api.SourceMapInline, api.SourcesContentExclude
	}
	const name = "build.js"
	return memo.Keep(fmt.Sprintln("module", f.Digest, variable, module), func() (string, error) {
		built, err := f.build(map[string]string{name: module}, options)
		if built == nil {
			return "", err
		}
		return built.Bundles[name], nil // The bundles for browsers report any warnings.
	})
}
