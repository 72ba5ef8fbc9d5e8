package memo

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"io"
	"os"
	"regexp"
	"sync"
	"sync/atomic"

	"github.com/rogpeppe/go-internal/cache"
)

// A store is a folder of results, as one build of this program sees it.
type store struct {
	open    func() (*cache.Cache, error)
	program string
}

// disk is nil unless the command opens a folder, so tests have none.
var disk atomic.Pointer[store]

// Open has [Keep] use a folder until done is called, which drops what has not been used for five days.
// A folder that cannot be used only costs time, so that is no error.
func Open(folder string) (done func()) { return openFor(buildID(), folder) }

func openFor(program, folder string) (done func()) {
	if program == "" {
		return func() {}
	}
	open := sync.OnceValues(func() (*cache.Cache, error) {
		_ = os.MkdirAll(folder, 0o777) // If this fails, so does the next line.
		return cache.Open(folder)
	})
	disk.Store(&store{open, program})
	return func() {
		disk.Store(nil)
		if results, err := open(); err == nil {
			_ = results.Trim()
		}
	}
}

// buildID returns the hash by which Go knows this executable, or "". The linker writes it near the start of the file.
func buildID() string {
	name, _ := os.Executable()
	file, err := os.Open(name)
	if err != nil {
		return ""
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 8<<10))
	return string(regexp.MustCompile(`(?:[\w-]{20}/){3}[\w-]{20}`).Find(start))
}

// Keep returns what work returns, or what it returned in an earlier run of this very executable.
// Unlike Func's, its key must spell out all the input that the result depends on.
// Only exported fields are kept, and an empty slice comes back as nil.
// A failure is not kept, and a damaged result is made again.
func Keep[V any](key string, work func() (V, error)) (V, error) {
	s := disk.Load()
	if s == nil {
		return work()
	}
	results, err := s.open()
	if err != nil {
		return work()
	}
	id := cache.ActionID(sha256.Sum256([]byte(s.program + key)))
	var value V
	if kept, _, err := results.GetBytes(id); err == nil && gob.NewDecoder(bytes.NewReader(kept)).Decode(&value) == nil {
		return value, nil
	}
	value, err = work()
	var encoded bytes.Buffer
	if err == nil && gob.NewEncoder(&encoded).Encode(value) == nil {
		_ = results.PutBytes(id, encoded.Bytes())
	}
	return value, err
}
