package bundle

import (
	"errors"
	"maps"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"
	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

var loaders = map[string]api.Loader{".js": api.LoaderJS, ".mjs": api.LoaderJS, ".css": api.LoaderCSS, ".json": api.LoaderJSON}

func loader(name string) api.Loader { return loaders[strings.ToLower(path.Ext(name))] }

// CanImport reports whether a file is of a kind that a bundle may hold.
func CanImport(name string) bool { return loader(name) != api.LoaderNone }

// esbuild takes a script with no exports for CommonJS, and then cannot report a missing one.
// This ending, added to every script's name, makes it an ES module.
const moduleEnding = ".mjs"

// The two kinds of path that esbuild is given. It never looks at the disk.
const (
	startSpace = "start"
	fileSpace  = "source"
)

// build bundles some starting texts, each under its own name. It returns nil if there are faults.
func (f *Files) build(starts map[string]string, options api.BuildOptions) (*Result, error) {
	built := &Result{Bundles: map[string]string{}}
	var loading sync.Mutex
	options.Bundle, options.Format, options.Engines, options.Outdir = true, api.FormatIIFE, browsers, "out"
	options.Charset = api.CharsetUTF8                         // Escapes would be longer.
	options.Banner = map[string]string{"js": `"use strict";`} // Modules are strict, and a classic script is not.
	options.LogOverride = map[string]api.LogLevel{"import-is-undefined": api.LogLevelError}
	options.Plugins = []api.Plugin{{Name: "static", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: ".*"}, f.resolve)
		build.OnLoad(api.OnLoadOptions{Filter: ".*"}, func(file api.OnLoadArgs) (api.OnLoadResult, error) {
			name := strings.TrimSuffix(file.Path, moduleEnding)
			text := starts[name]
			if file.Namespace == fileSpace {
				loading.Lock()
				defer loading.Unlock()
				text, _ = f.read(name)
				built.Imported = append(built.Imported, name)
			}
			return api.OnLoadResult{Contents: &text, Loader: loader(name)}, nil
		})
	}}}
	for _, name := range slices.Sorted(maps.Keys(starts)) {
		options.EntryPointsAdvanced = append(options.EntryPointsAdvanced, api.EntryPoint{InputPath: name, OutputPath: strings.TrimSuffix(name, path.Ext(name))})
	}
	result := api.Build(options)
	errs := f.explainAll(result.Errors)
	for _, message := range result.Warnings {
		errs = append(errs, fault.Soften(f.explain(message)))
	}
	if len(result.Errors) > 0 {
		return nil, errors.Join(errs...)
	}
	for _, file := range result.OutputFiles {
		for name := range starts {
			if strings.HasSuffix(filepath.ToSlash(file.Path), "/out/"+name) {
				built.Bundles[name] = string(file.Contents)
			}
		}
	}
	return built, errors.Join(errs...)
}

func (f *Files) resolve(use api.OnResolveArgs) (api.OnResolveResult, error) {
	if use.Kind == api.ResolveEntryPoint {
		return api.OnResolveResult{Path: use.Path, Namespace: startSpace}, nil
	}
	address, err := url.Parse(use.Path)
	local := err == nil && address.Scheme == "" && address.Host == "" && address.Path != "" && !path.IsAbs(address.Path)
	name := use.Path // A starting text names files from the top, as in static/js/rules.js.
	if local && use.Namespace == fileSpace {
		name = norm.NFC.String(path.Join(path.Dir(use.Importer), address.Path))
	}
	_, found := f.read(name)
	inSheet := loader(use.Importer) == api.LoaderCSS
	beyond := !strings.HasPrefix(name, "static/") || strings.HasPrefix(name, "static/third_party/")
	switch {
	case !inSheet && loader(name) == api.LoaderCSS:
		return api.OnResolveResult{}, errors.New("a script cannot import a style sheet; @import it in a replaced sheet, or add it to a template")
	case found && use.Kind != api.ResolveCSSURLToken:
		if loader(name) == api.LoaderJS {
			name += moduleEnding
		}
		return api.OnResolveResult{Path: name, Namespace: fileSpace}, nil
	case inSheet && !local:
		return api.OnResolveResult{Path: use.Path, External: true}, nil
	case inSheet && (use.Kind == api.ResolveCSSURLToken || beyond):
		// The file is published by itself, so its address must now be relative to the bundle's folder.
		moved, _ := filepath.Rel("static/css", name) // It cannot fail, since both paths are relative.
		address.Path = filepath.ToSlash(moved)
		return api.OnResolveResult{Path: address.String(), External: true}, nil
	}
	return api.OnResolveResult{}, MissingImport(name)
}
