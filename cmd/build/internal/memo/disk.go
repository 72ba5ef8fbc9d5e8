package memo

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"os"
	"slices"
	"sync/atomic"

	"github.com/rogpeppe/go-internal/cache"
)

var disk atomic.Pointer[cache.Cache] // nil unless the command opens one, so tests have none

// Open has Keep use a folder until done is called, which drops what has not been used for five days.
// A folder that cannot be used only costs time, so that is no error.
func Open(folder string) (done func()) {
	_ = os.MkdirAll(folder, 0o777) // if this fails, so does the next
	opened, err := cache.Open(folder)
	if err != nil {
		return func() {}
	}
	disk.Store(opened)
	return func() {
		disk.Store(nil)
		_ = opened.Trim()
	}
}

// Keep returns what work returns, or returned in an earlier run. Unlike Func's, its key must spell out
// everything that the result depends on, code included. A failure is not kept, and a damaged result is made again.
func Keep(key []byte, work func() (string, error)) (string, error) {
	folder := disk.Load()
	if folder == nil {
		return work()
	}
	id := cache.ActionID(sha256.Sum256(key))
	if kept, _, err := folder.GetBytes(id); err == nil {
		return string(kept), nil
	}
	result, err := work()
	if err == nil {
		_ = folder.PutBytes(id, []byte(result))
	}
	return result, err
}

// KeepValue is like Keep for a result that JSON can carry. It keeps nothing if the code behind it is nil, and so unknown.
func KeepValue[V any](code []byte, key string, work func() (V, error)) (value V, err error) {
	if code == nil || !Keeping() {
		return work()
	}
	fresh := false
	kept, err := Keep(slices.Concat(code, []byte(key)), func() (string, error) {
		fresh = true
		value, err = work()
		text, jsonErr := json.Marshal(value)
		return string(text), cmp.Or(err, jsonErr)
	})
	if !fresh {
		err = json.Unmarshal([]byte(kept), &value)
	}
	return value, err
}

// Keeping reports whether a folder is open, for a caller whose key is costly to make.
func Keeping() bool { return disk.Load() != nil }
