package main

import (
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/term"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// A progress keeps a line on the terminal that says what long work is under way.
// Ctrl-C needs no handling: the output folder is safe from a kill at any moment.
type progress struct {
	task atomic.Pointer[string]
	stop func()
}

func showProgress(task string) *progress {
	p := &progress{stop: func() {}}
	p.set(task)
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return p
	}
	done := make(chan struct{})
	p.stop = func() { done <- struct{}{}; <-done }
	go func() {
		defer close(done)
		const width = 76
		for began, shown := time.Now(), false; ; shown = true {
			select {
			case <-done:
				if shown {
					fmt.Fprintf(os.Stderr, "\r%s\r", strings.Repeat(" ", width))
				}
				return
			case <-time.After(time.Second):
				line := fmt.Sprintf("%.0f s: %s (Ctrl-C stops)", time.Since(began).Seconds(), fault.Clip(*p.task.Load(), 50))
				fmt.Fprintf(os.Stderr, "\r%-*s", width, line)
			}
		}
	}()
	return p
}

func (p *progress) set(task string) { p.task.Store(&task) }
