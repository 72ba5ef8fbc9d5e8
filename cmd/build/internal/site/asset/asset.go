// Package asset publishes the static files: with a hash in each address, or inside a page.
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
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

// A Set is the static files as they are published, by their paths under static. It never changes.
type Set struct {
	files, builtIn map[string][]byte
	own            map[string]bool // the files that have an author's text in them
	versions       map[string]string
	definers       map[string]string // the script that defines each global name
}

// New lays an author's own files over the built-in ones. It puts a hash in each address inside
// the style sheets, and then hashes those in turn. The set is usable even with faults.
func New(builtIn, own map[string][]byte) (*Set, error) {
	s := &Set{files: maps.Clone(builtIn), builtIn: builtIn, definers: definers(own, builtIn)}
	s.own, s.versions = map[string]bool{}, map[string]string{}
	var errs []error
	for name, data := range own {
		switch file := fault.File("static/" + name); {
		case outdated(data, builtIn[name]):
			errs = append(errs, file.Warnf("this is a copy of another edition of the script, and would break the figures, "+
				"so the built-in one is used; make your changes again in a copy of the one that is now published"))
			continue
		case namesake(data, builtIn[name]):
			errs = append(errs, file.Warnf("this replaces a built-in script, and seems to share only its name; "+
				"rename it, or if you mean it to, copy that script's edition comment into it"))
		}
		s.files[name], s.own[name] = data, !bytes.Equal(data, builtIn[name]) // in the checkout, they are the same files
		if builtIn[name] != nil {                                            // any other is checked if it is published
			errs = append(errs, input.CheckConflict(&fault.Source{Name: "static/" + name, Text: string(data)}))
		}
	}
	s.gather("css/figures.css", "css/figures/")
	for name, data := range s.files {
		s.versions[name] = version(data)
	}
	versioned := map[string][]byte{}
	for name := range s.files {
		if path.Ext(name) == ".css" {
			sheet, err := s.addVersions(name)
			versioned[name], errs = sheet, append(errs, err)
		}
	}
	for name, sheet := range versioned {
		s.files[name], s.versions[name] = sheet, version(sheet)
	}
	return s, errors.Join(errs...)
}

// gather moves the built-in style sheets in a folder to the end of one sheet. So a kind of figure
// has a sheet of its own, and yet a template needs no new line for it.
func (s *Set) gather(sheet, folder string) {
	for _, name := range slices.Sorted(maps.Keys(s.builtIn)) {
		if strings.HasPrefix(name, folder) {
			s.files[sheet] = slices.Concat(s.files[sheet], []byte("\n"), s.files[name])
			s.own[sheet] = s.own[sheet] || s.own[name]
			delete(s.files, name)
		}
	}
}

func version(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf("?v=%x", sum[:5])
}

func (s *Set) addVersions(sheet string) ([]byte, error) {
	var errs []error
	code := s.replaceURLs(sheet, func(written, target string) string {
		if !s.Has(target) && !strings.HasPrefix(target, "../") {
			source := &fault.Source{Name: "static/" + sheet, Text: s.Text(sheet)}
			at := source.At(strings.Index(source.Text, written))
			errs = append(errs, at.Errorf("there is no file static/%s; add it, or correct this address", target))
		}
		if strings.ContainsAny(written, "?#") {
			return written
		}
		return written + s.versions[target]
	})
	return []byte(code), errors.Join(errs...)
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

// cssURL also matches comments, with no address, so as to pass over those in them.
var cssURL = regexp.MustCompile(`(?s)/\*.*?\*/|url\(\s*["']?([^"')]+?)["']?\s*\)`)

var findURLs = memo.Func(func(code string) ([][]int, error) { return cssURL.FindAllStringSubmatchIndex(code, -1), nil })

// cssText matches a comment, or else anything that may be an address: a string, as after @import, or a bare url(…).
var cssText = regexp.MustCompile(`(?is)/\*.*?\*/|"([^"\n]*)"|'([^'\n]*)'|url\(\s*([^"')\s]+)`)

// Addresses returns what some CSS may refer to.
func Addresses(code string) (addresses []string) {
	for _, match := range cssText.FindAllStringSubmatch(code, -1) {
		addresses = append(addresses, match[1]+match[2]+match[3])
	}
	return addresses
}

// replaceURLs returns a style sheet with each address of a local file replaced.
func (s *Set) replaceURLs(sheet string, replace func(written, target string) string) string {
	source := &fault.Source{Text: s.Text(sheet)}
	matches, _ := findURLs(source.Text) // it cannot fail
	return source.Replace(matches, func(match []int) string {
		written := source.Text[max(match[2], 0):max(match[3], 0)]
		address, err := url.Parse(written)
		if err != nil || address.Scheme != "" || address.Host != "" || address.Path == "" {
			return source.Text[match[0]:match[1]]
		}
		if !norm.NFC.IsNormalString(address.Path) { // as the file's published name is
			address.Path = norm.NFC.String(address.Path)
			written = address.String()
		}
		return `url("` + replace(written, path.Join(path.Dir(sheet), address.Path)) + `")`
	}).Text
}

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
