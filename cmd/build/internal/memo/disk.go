package memo

import (
	"crypto/sha256"
	"os"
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

// Keeping reports whether a folder is open, for a caller whose key is costly to make.
func Keeping() bool { return disk.Load() != nil }
