package asset

import (
	"bytes"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/bundle"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// addBundles makes the bundles from our code and the author's. If the author's is at fault it
// makes them from ours alone, so that the build can go on to find its other faults.
func (s *Set) addBundles(own map[string][]byte) error {
	code := map[string]string{}
	unreadable := map[string]error{}
	var errs []error
	for name, data := range own {
		file := "static/" + name
		if name == bundle.Script || name == bundle.Sheet {
			errs = append(errs, fault.File(file).Errorf("the build makes a file of this name; rename yours, or replace one of the files that it is made from"))
		}
		if !bundle.CanImport(name) {
			continue
		}
		source, err := input.Read(file, bytes.NewReader(data))
		if err == nil {
			err = input.CheckConflict(source)
		}
		switch {
		case err != nil && (bundle.IsOurs(file) || bundle.IsCustom(file)):
			errs = append(errs, err)
		case err != nil:
			unreadable[file] = err // That matters only if the file is imported.
		case strings.EqualFold(path.Ext(name), ".css"):
			errs = append(errs, s.checkAddresses(name, source))
			code[file] = replaceURLs(name, source.Text, func(written, _ string) string { return written }) // This spells each address as url(…), the one form that esbuild follows.
		default:
			code[file] = source.Text
		}
	}
	keepColoursApart(code, s.Text("css/page.css"))
	var made *bundle.Result
	var err error
	if !fault.Fatal(errors.Join(errs...)) { // After a fault, esbuild's messages would only repeat it.
		made, err = bundle.With(code).ForBrowsers()
	}
	for file, why := range unreadable {
		if errors.Is(err, bundle.MissingImport(file)) {
			errs = append(errs, why)
		}
	}
	if made == nil {
		clear(code)
		made, _ = bundle.BuiltIn.ForBrowsers()
	}
	s.imported = made.Imported
	for name, text := range made.Bundles {
		s.files[name] = []byte(text)
	}
	maps.DeleteFunc(code, func(file, _ string) bool { return path.Ext(file) == ".css" }) // Restyling then redraws no picture.
	s.Modules = bundle.With(code)
	return errors.Join(append(errs, err)...)
}

// checkAddresses looks for the fonts and pictures that one of an author's sheets names.
func (s *Set) checkAddresses(sheet string, source *fault.Source) error {
	var errs []error
	replaceURLs(sheet, source.Text, func(written, target string) string {
		at := source.At(strings.Index(source.Text, written))
		if strings.HasPrefix(target, "../") {
			s.Needs = append(s.Needs, fault.Name{Text: path.Join("static", target), Place: at})
		} else if !s.Has(target) {
			errs = append(errs, at.Errorf("there is no file static/%s; add it, or correct this address", target))
		}
		return written
	})
	return errors.Join(errs...)
}

// Ours reports whether a file is built in or replaces one that is, or is a bundle or a part of one.
func (s *Set) Ours(name string) bool {
	_, builtIn := s.builtIn[name]
	return builtIn || name == bundle.Script || name == bundle.Sheet || slices.Contains(s.imported, "static/"+name)
}

// Replaced reports whether an author has a file in place of a built-in one.
func (s *Set) Replaced(name string) bool { return !bytes.Equal(s.files[name], s.builtIn[name]) }
