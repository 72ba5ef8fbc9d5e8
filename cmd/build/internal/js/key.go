package js

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"math/big"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
)

//go:embed js.go key.go
var ownSource embed.FS

// interpreter describes all the Go code between a call and its result: this package, the libraries and Go itself.
// That is far less to read than the executable, and outlasts a change to the content, the templates or the commit.
// It is nil if a library has no checksum to be known by, as one in a local folder has not.
func interpreter(info *debug.BuildInfo) []byte {
	if info == nil {
		return nil
	}
	key := fmt.Appendln(nil, info.GoVersion, runtime.GOOS, runtime.GOARCH)
	for _, library := range info.Deps {
		if library.Replace != nil {
			library = library.Replace
		}
		if library.Sum == "" {
			return nil
		}
		key = fmt.Appendln(key, library.Path, library.Sum)
	}
	names, _ := fs.Glob(ownSource, "*") // the pattern is sound
	for _, name := range names {
		text, _ := ownSource.ReadFile(name)
		key = appendValue(key, string(text))
	}
	return key
}

// identify returns a digest of some scripts and their interpreter, or nil if that cannot be known.
func identify(scripts []Script) []byte {
	info, _ := debug.ReadBuildInfo()
	key := interpreter(info)
	if key == nil {
		return nil
	}
	for _, script := range scripts {
		key = appendValue(appendValue(key, script.Name), script.Text)
	}
	digest := sha256.Sum256(key)
	return digest[:]
}

// appendValue spells an argument with its type. JSON would not tell a number from a BigInt, as a script can.
func appendValue(key []byte, value any) []byte {
	key = fmt.Appendf(key, "%T(", value)
	switch value := value.(type) {
	case string:
		key = append(fmt.Appendf(key, "%d:", len(value)), value...)
	case nil, bool, int, int64, float64:
		key = fmt.Append(key, value)
	case *big.Int:
		key = value.Append(key, 16)
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			key = appendValue(appendValue(key, name), value[name])
		}
	default: // a slice; anything else panics, rather than be left out of the key
		list := reflect.ValueOf(value)
		for i := range list.Len() {
			key = appendValue(key, list.Index(i).Interface())
		}
	}
	return append(key, ')')
}
