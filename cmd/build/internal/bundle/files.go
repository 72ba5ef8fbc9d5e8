// Package bundle joins and minifies the scripts and the style sheets with esbuild: for browsers, and for the build to run.
package bundle

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	explosivenim "github.com/explosive-nim/explosive-nim"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

// Files are what a bundle may import, by paths that start with static/: ours, with an author's laid over them.
type Files struct {
	own    map[string]string
	Digest string // It identifies the author's files, for the cache.
}

// BuiltIn has no files of an author's.
var BuiltIn = new(Files)

// With lays an author's files, which hold no NUL, over ours. Equal files give the same pointer, so it can be a memo's key.
func With(own map[string]string) *Files {
	var key strings.Builder
	for _, name := range slices.Sorted(maps.Keys(own)) {
		key.WriteString(name + "\x00" + own[name] + "\x00")
	}
	if key.Len() == 0 {
		return BuiltIn
	}
	return unpack(key.String())
}

var unpack = memo.Sure(func(key string) *Files {
	own := map[string]string{}
	for file := range slices.Chunk(strings.Split(strings.TrimSuffix(key, "\x00"), "\x00"), 2) {
		own[file[0]] = file[1]
	}
	return &Files{own, fmt.Sprintf("%x", sha256.Sum256([]byte(key)))}
})

var builtIn = sync.OnceValue(func() map[string]string {
	files := map[string]string{}
	for _, pattern := range []string{"static/js/*.js", "static/js/*/*.js", "static/css/*.css", "static/css/*/*.css"} {
		maps.Insert(files, explosivenim.Texts(pattern))
	}
	maps.DeleteFunc(files, func(name, _ string) bool { return IsCustom(name) })
	return files
})

func (f *Files) read(name string) (text string, found bool) {
	if text, found = f.own[name]; !found {
		text, found = builtIn()[name]
	}
	return text, found
}

// IsOurs reports whether a script or a sheet is built in.
func IsOurs(file string) bool { _, ok := builtIn()[file]; return ok }

// Ours lists, in order, the built-in files that match some patterns. An author's own file is bundled only if one imports it.
func Ours(patterns ...string) (names []string) {
	all := slices.Sorted(maps.Keys(builtIn()))
	for _, pattern := range patterns {
		for _, name := range all {
			if matches, _ := path.Match(pattern, name); matches {
				names = append(names, name)
			}
		}
	}
	return names
}

// Namesakes lists the built-in files that a file under static might have been meant to replace, from another folder.
func Namesakes(file string) []string {
	if !strings.HasPrefix(file, "static/") {
		return nil
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(builtIn())), func(name string) bool { return path.Base(name) != path.Base(file) })
}
