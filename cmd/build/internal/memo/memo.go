// Package memo remembers costly results in memory, so that a build does each piece of work once
// and the next build in the same process redoes only what has changed.
package memo

import (
	"context"
	"errors"
	"sync"
)

// A Table maps keys to results. Its zero value is empty, and it is safe for concurrent use.
type Table[K comparable, V any] struct {
	mu            sync.Mutex
	recent, older map[K]func() (V, error)
}

// Get returns the result for key, calling compute only if it is not known.
func (t *Table[K, V]) Get(key K, compute func() (V, error)) (V, error) {
	t.mu.Lock()
	result := t.recent[key]
	if result == nil {
		if result = t.older[key]; result == nil {
			result = sync.OnceValues(compute)
		}
		if t.recent == nil {
			t.recent = map[K]func() (V, error){}
		}
		t.recent[key] = result
	}
	t.mu.Unlock()
	value, err := result()
	if errors.Is(err, context.Canceled) { // which says nothing about the key
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.recent, key)
	}
	return value, err
}

// Sweep forgets the results that nobody has asked for since the last sweep.
func (t *Table[K, V]) Sweep() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.older, t.recent = t.recent, nil
}
