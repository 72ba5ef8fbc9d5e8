package site

import (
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
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

// assets are the static files as they are published, by their paths under static.
type assets struct {
	files    map[string][]byte
	versions map[string]string
	inlined  memo.Table[string, string]
}

// fingerprint changes whenever any of the files does.
func fingerprint(files map[string][]byte) string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintln(hash, name, len(files[name]))
		hash.Write(files[name])
	}
	return string(hash.Sum(nil))
}

// cssURL also matches comments, with no address, so as to pass over those in them.
var cssURL = regexp.MustCompile(`(?s)/\*.*?\*/|url\(\s*["']?([^"')]+?)["']?\s*\)`)

// newAssets puts a hash in each address inside the style sheets, and then hashes those in turn.
func newAssets(static map[string][]byte) (*assets, error) {
	a := &assets{files: maps.Clone(static), versions: map[string]string{}}
	hash := func(name string) {
		sum := sha256.Sum256(a.files[name])
		a.versions[name] = fmt.Sprintf("?v=%x", sum[:5])
	}
	for name := range static {
		hash(name)
	}
	var errs []error
	var sheets []string
	for name, data := range static {
		if path.Ext(name) != ".css" {
			continue
		}
		sheets = append(sheets, name)
		a.files[name] = []byte(a.replaceURLs(name, func(written, target string) string {
			if _, ok := static[target]; !ok && !strings.HasPrefix(target, "../") {
				source := &fault.Source{Name: "static/" + name, Text: string(data)}
				errs = append(errs, source.At(strings.Index(source.Text, written)).Errorf("there is no file static/%s; add it, or correct this address", target))
			}
			if strings.ContainsAny(written, "?#") {
				return written
			}
			return written + a.versions[target]
		}))
	}
	for _, name := range sheets {
		hash(name)
	}
	return a, errors.Join(errs...)
}

// replaceURLs returns a style sheet with each address of a local file replaced.
func (a *assets) replaceURLs(sheet string, replace func(written, target string) string) string {
	return cssURL.ReplaceAllStringFunc(string(a.files[sheet]), func(match string) string {
		written := cssURL.FindStringSubmatch(match)[1]
		address, err := url.Parse(written)
		if err != nil || external(address) || address.Path == "" {
			return match
		}
		if !norm.NFC.IsNormalString(address.Path) { // as the file's published name is
			address.Path = norm.NFC.String(address.Path)
			written = address.String()
		}
		return `url("` + replace(written, path.Join(path.Dir(sheet), address.Path)) + `")`
	})
}

// inline returns a script, or a style sheet with its fonts and pictures, as it may stand inside an element.
func (a *assets) inline(name string) (string, error) {
	return a.inlined.Get(name, func() (string, error) {
		code := string(a.files[name])
		if path.Ext(name) == ".css" {
			code = a.replaceURLs(name, func(written, target string) string {
				if data, ok := a.files[target]; ok {
					return dataURL(target, data)
				}
				return written
			})
		}
		return strings.NewReplacer("</script", `<\/script`, "</style", `<\/style`, "<!--", `<\!--`).Replace(code), nil
	})
}

// dataURL goes by a file's first bytes, since the system's table of endings differs between machines.
func dataURL(name string, data []byte) string {
	unsniffable := map[string]string{".svg": "image/svg+xml", ".avif": "image/avif", ".css": "text/css"}
	kind := cmp.Or(unsniffable[strings.ToLower(path.Ext(name))], strings.ReplaceAll(http.DetectContentType(data), " ", ""))
	return "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data)
}
