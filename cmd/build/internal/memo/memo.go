// Package memo remembers the results of pure functions, so that a build does each piece of work
// once and the next build in the same process redoes only what has changed.
//
// A remembered function is made once, at the top level of its package, so it can see nothing of a
// build but its key. That is why a result cannot go stale. A pointer in a key must lead to
// something that never changes, and nobody may change a result.
//
// [Keep] remembers a result from one process to the next, on disk.
package memo

import (
	"context"
	"errors"
	"sync"
)

// Func returns f with a memory. It is safe for concurrent use.
func Func[K comparable, V any](f func(K) (V, error)) func(K) (V, error) {
	work := Work(func(_ context.Context, key K) (V, error) { return f(key) })
	return func(key K) (V, error) { return work(context.Background(), key) }
}

// Sure is like Func for a function that cannot fail.
func Sure[K comparable, V any](f func(K) V) func(K) V {
	remembered := Func(func(key K) (V, error) { return f(key), nil })
	return func(key K) V {
		value, _ := remembered(key)
		return value
	}
}

// Work is like Func for work that may be abandoned, which is not remembered.
func Work[K comparable, V any](f func(context.Context, K) (V, error)) func(context.Context, K) (V, error) {
	t := &table[K, V]{f: f, recent: map[K]func() (V, error){}}
	tables = append(tables, t.age)
	return t.get
}

var tables []func() // It is filled while packages are initialised.

// ForgetUnused forgets the results that nobody has asked for since it was last called.
func ForgetUnused() {
	for _, age := range tables {
		age()
	}
}

// Forget forgets every result.
func Forget() {
	ForgetUnused()
	ForgetUnused()
}

type table[K comparable, V any] struct {
	f func(context.Context, K) (V, error)

	mu            sync.Mutex
	recent, older map[K]func() (V, error)
}

func (t *table[K, V]) get(ctx context.Context, key K) (V, error) {
	t.mu.Lock()
	result := t.recent[key]
	if result == nil {
		if result = t.older[key]; result == nil {
			result = sync.OnceValues(func() (V, error) { return t.f(ctx, key) })
		}
		t.recent[key] = result
	}
	t.mu.Unlock()

	value, err := result()
	if errors.Is(err, context.Canceled) {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.recent, key)
	}
	return value, err
}

func (t *table[K, V]) age() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.older, t.recent = t.recent, map[K]func() (V, error){}
}
