// Package parallel does work on other goroutines. A panic there reaches whoever waits for the work,
// so that the preview can show it and carry on.
package parallel

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"

	"golang.org/x/sync/errgroup"
)

// A Panic is a bug in the program, with the calls that led to it.
type Panic struct {
	Value any
	Stack []byte
}

func (p *Panic) Error() string { return fmt.Sprintf("%v\n\n%s", p.Value, p.Stack) }

// Try calls a function, and returns its panic, or nil.
func Try(work func()) (failure *Panic) {
	defer func() {
		switch value := recover().(type) {
		case nil:
		case *Panic:
			failure = value
		default:
			failure = &Panic{value, debug.Stack()}
		}
	}()
	work()
	return nil
}

// Start begins some work, and returns the function that waits for its result.
func Start[Result any](work func() (Result, error)) (wait func() (Result, error)) {
	var result Result
	var err error
	finish := sync.OnceValue(func() *Panic { return Try(func() { result, err = work() }) })
	go finish()
	return func() (Result, error) {
		if failure := finish(); failure != nil {
			panic(failure)
		}
		return result, err
	}
}

// Ahead begins some work that nobody waits for, since it only prepares what a later call would.
// That call would meet any panic again.
func Ahead(work func()) { go Try(work) }

// Each does one thing to every item, so many to a core at a time, and returns the results in order.
func Each[Item, Result any](items []Item, perCore int, do func(Item) (Result, error)) ([]Result, error) {
	results, errs := make([]Result, len(items)), make([]error, len(items))
	var group errgroup.Group
	group.SetLimit(perCore * runtime.GOMAXPROCS(0))
	for i, item := range items {
		group.Go(func() error {
			if failure := Try(func() { results[i], errs[i] = do(item) }); failure != nil {
				return failure
			}
			return nil // One item's fault must not hide the others.
		})
	}
	if failure := group.Wait(); failure != nil {
		panic(failure)
	}
	return results, errors.Join(errs...)
}
