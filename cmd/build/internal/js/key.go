package js

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"maps"
	"math/big"
	"reflect"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/bundle"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

//go:embed js.go key.go
var ownSource embed.FS

// identify returns a digest of some scripts, what they import and their interpreter, or nil if that cannot be known.
func identify(files *bundle.Files, scripts []string) []byte {
	if files.Digest() == nil {
		return nil
	}
	digest := sha256.Sum256(appendValue(slices.Concat(files.Digest(), memo.Code(ownSource)), scripts))
	return digest[:]
}

// A Host is an argument that a script can question, such as an object of Go functions.
// Its Identity stands for it in the cache, so two that could answer differently must not share one.
type Host struct {
	Identity string
	Value    any
}

// appendValue spells an argument with its type. JSON would not tell a number from a BigInt, as a script can.
func appendValue(key []byte, value any) []byte {
	key = fmt.Appendf(key, "%T(", value)
	switch value := value.(type) {
	case string:
		key = append(fmt.Appendf(key, "%d:", len(value)), value...)
	case nil, bool, int, int64, float64:
		key = fmt.Append(key, value)
	case Host:
		key = appendValue(key, value.Identity)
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
