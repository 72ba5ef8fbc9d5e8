// Package asset prepares the static files for pages: with a hash in each address, or inside a page.
package asset

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/bundle"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

// A Set is the static files as they may be published, by their paths under static. It never changes.
type Set struct {
	files, builtIn map[string][]byte
	versions       map[string]string
	imported       []string // The bundles import these files.

	Needs   []fault.Name  // Sheets refer to these files outside static, by their paths in the site.
	Modules *bundle.Files // The build draws with these. They are ours alone if an author's are at fault.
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
	changed := maps.Clone(own) // In the checkout, static holds the built-in files too.
	maps.DeleteFunc(changed, func(name string, data []byte) bool { return builtIn[name] != nil && bytes.Equal(data, builtIn[name]) })
	maps.Copy(s.files, changed)
	err := s.addBundles(changed)
	for name, data := range s.files {
		s.versions[name] = version(data)
	}
	versioned, _ := memo.Keep(fmt.Sprint("sheets among ", s.versions), s.versionedSheets) // It cannot fail.
	for name, sheet := range versioned {
		s.files[name] = []byte(sheet)
		s.versions[name] = version(s.files[name])
	}
	return s, err
}

func version(data []byte) string {
	digest := sha256.Sum256(data)
	return fmt.Sprintf("?v=%x", digest[:5])
}

// versionedSheets returns each style sheet with a hash in its addresses.
func (s *Set) versionedSheets() (map[string]string, error) {
	sheets := map[string]string{}
	for name := range s.files {
		if path.Ext(name) != ".css" {
			continue
		}
		sheets[name] = replaceURLs(name, s.Text(name), func(written, target string) string {
			if strings.ContainsAny(written, "?#") {
				return written
			}
			return written + s.versions[target]
		})
	}
	return sheets, nil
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

// Inline returns a script, or a style sheet with its fonts and pictures, as it may stand inside an element.
// The files are all those of the site, by their paths.
func (s *Set) Inline(name string, files map[string][]byte) string {
	code := strings.TrimPrefix(s.Text(name), "\uFEFF") // A BOM means nothing inside a page.
	code = endsElement.ReplaceAllString(code, `<\$1`)
	if path.Ext(name) == ".css" {
		code = replaceURLs(name, code, func(written, target string) string {
			data, found := files[path.Join("static", target)]
			if !found {
				return written
			} else if i := strings.Index(written, "#"); i >= 0 {
				return DataURL(target, data) + written[i:]
			}
			return DataURL(target, data)
		})
	}
	return code
}

var endsElement = regexp.MustCompile(`<(/(?i:script|style)|!--)`)

// DataURL returns an address that holds some data. It tells the type by the first bytes,
// since the system's table of endings differs between machines.
func DataURL(name string, data []byte) string {
	return "data:" + mediaType(name, data) + ";base64," + base64.StdEncoding.EncodeToString(data)
}

func mediaType(name string, data []byte) string {
	unsniffable := map[string]string{".svg": "image/svg+xml", ".avif": "image/avif", ".css": "text/css"}
	return cmp.Or(unsniffable[strings.ToLower(path.Ext(name))], strings.ReplaceAll(http.DetectContentType(data), " ", ""))
}
