// Package asset prepares the static files for pages: with a hash in each address, or inside a page.
package asset

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/bundle"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// A Set is the static files as they may be published, by their paths under static. It never changes.
type Set struct {
	files, builtIn map[string][]byte
	versions       map[string]string
	imported       []string // by the bundles

	// Code is what the bundles were made from. It is ours alone if an author's is at fault.
	Code *bundle.Files
}

// Names lists the files that a set will have.
func Names(builtIn, own map[string][]byte) []string {
	names := slices.Concat(slices.Collect(maps.Keys(builtIn)), slices.Collect(maps.Keys(own)), bundle.Names())
	slices.Sort(names)
	return slices.Compact(names)
}

// New lays an author's own files over the built-in ones, and makes the bundles. It puts a hash in each
// address inside the style sheets, and then hashes those in turn. The set is usable even with faults.
func New(builtIn, own map[string][]byte) (*Set, error) {
	s := &Set{files: maps.Clone(builtIn), builtIn: builtIn, versions: map[string]string{}}
	maps.Copy(s.files, own)
	errs := []error{s.checkReplacements(own)}
	for name := range s.files {
		if path.Ext(name) == ".css" && own[name] != nil {
			errs = append(errs, s.checkAddresses(name))
		}
	}
	errs = append(errs, s.addBundles(own, errors.Join(errs...) == nil))
	for name, data := range s.files {
		s.versions[name] = version(data)
	}
	versioned := map[string][]byte{}
	for name := range s.files {
		if path.Ext(name) == ".css" {
			versioned[name] = s.addVersions(name)
		}
	}
	for name, sheet := range versioned {
		s.files[name], s.versions[name] = sheet, version(sheet)
	}
	return s, errors.Join(errs...)
}

// checkReplacements leaves an author's other files to be checked if they are published.
func (s *Set) checkReplacements(own map[string][]byte) error {
	var errs []error
	for name, data := range own {
		if original, replaces := s.builtIn[name]; replaces && !bytes.Equal(data, original) {
			errs = append(errs, input.CheckConflict(&fault.Source{Name: "static/" + name, Text: string(data)}))
		} else if name == bundle.Script || name == bundle.Sheet {
			errs = append(errs, fault.File("static/"+name).Errorf("the build makes a file of this name; rename yours, or replace one of the files that it is made from"))
		}
	}
	return errors.Join(errs...)
}

func (s *Set) addBundles(own map[string][]byte, sound bool) error {
	code := map[string][]byte{}
	for name, data := range own {
		if sound && !strings.HasPrefix(name, "third_party/") {
			code["static/"+name] = data
		}
	}
	s.Code = bundle.With(code)
	bundles, err := s.Code.ForBrowsers()
	if bundles == nil { // so that the build can go on to find its other faults
		s.Code = bundle.BuiltIn
		bundles, _ = s.Code.ForBrowsers()
	}
	s.imported = bundles.Imported
	for name, text := range bundles.Bundles {
		s.files[name] = []byte(text)
	}
	return err
}

func version(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf("?v=%x", sum[:5])
}

func (s *Set) checkAddresses(sheet string) error {
	var errs []error
	s.replaceURLs(sheet, func(written, target string) string {
		if !s.Has(target) && !strings.HasPrefix(target, "../") {
			source := &fault.Source{Name: "static/" + sheet, Text: s.Text(sheet)}
			at := source.At(strings.Index(source.Text, written))
			errs = append(errs, at.Errorf("there is no file static/%s; add it, or correct this address", target))
		}
		return written
	})
	return errors.Join(errs...)
}

func (s *Set) addVersions(sheet string) []byte {
	return []byte(s.replaceURLs(sheet, func(written, target string) string {
		if strings.ContainsAny(written, "?#") {
			return written
		}
		return written + s.versions[target]
	}))
}

// Ours reports whether a file is built in or replaces one that is, or is a bundle or a part of one.
func (s *Set) Ours(name string) bool {
	_, builtIn := s.builtIn[name]
	return builtIn || name == bundle.Script || name == bundle.Sheet || slices.Contains(s.imported, "static/"+name)
}

// Fonts returns the upright faces that the style sheet of every page uses.
func (s *Set) Fonts() []string {
	return slices.DeleteFunc(s.Names(), func(name string) bool {
		return !strings.HasPrefix(name, "third_party/fonts/") || !strings.HasSuffix(name, "-normal.woff2") ||
			!bytes.Contains(s.files[bundle.Sheet], []byte(name))
	})
}

// Names lists the files in order.
func (s *Set) Names() []string { return slices.Sorted(maps.Keys(s.files)) }

// Bytes returns a file, which must not be changed.
func (s *Set) Bytes(name string) []byte { return s.files[name] }

// Has reports whether there is such a file.
func (s *Set) Has(name string) bool { _, ok := s.files[name]; return ok }

// Text returns a file's text.
func (s *Set) Text(name string) string { return string(s.files[name]) }

// Version returns the query that makes a file's address change with the file.
func (s *Set) Version(name string) string { return s.versions[name] }

// DataURL returns an address that holds a file.
func (s *Set) DataURL(name string) string { return DataURL(name, s.files[name]) }

// Inline returns a script, or a style sheet with its fonts and pictures, as it may stand inside an element.
func (s *Set) Inline(name string) string {
	code := s.Text(name)
	if path.Ext(name) == ".css" {
		code = s.replaceURLs(name, func(written, target string) string {
			if s.Has(target) {
				return s.DataURL(target)
			}
			return written
		})
	}
	for _, closer := range []string{"</script", "</style", "<!--"} {
		code = strings.ReplaceAll(code, closer, `<\`+closer[1:])
	}
	return code
}

// DataURL goes by a file's first bytes, since the system's table of endings differs between machines.
func DataURL(name string, data []byte) string {
	unsniffable := map[string]string{".svg": "image/svg+xml", ".avif": "image/avif", ".css": "text/css"}
	kind := cmp.Or(unsniffable[strings.ToLower(path.Ext(name))], strings.ReplaceAll(http.DetectContentType(data), " ", ""))
	return "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data)
}
