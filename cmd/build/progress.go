package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// A progress keeps a line on the terminal that says what long work is under way.
// Ctrl-C needs no handling: the output folder is safe from a kill at any moment.
type progress struct {
	mu    sync.Mutex
	tasks []string // under way, oldest first; the first is the whole job
	stop  func()
}

func showProgress(task string) *progress {
	p := &progress{tasks: []string{task}, stop: func() {}}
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
				line := fmt.Sprintf("%.0f s: %s (Ctrl-C stops)", time.Since(began).Seconds(), fault.Clip(p.current(), 50))
				fmt.Fprintf(os.Stderr, "\r%-*s", width, line)
			}
		}
	}()
	return p
}

func (p *progress) begin(task string) (done func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.tasks = append(p.tasks, task)
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.tasks = slices.DeleteFunc(p.tasks, func(other string) bool { return other == task })
	}
}

// current returns the task that has been under way longest.
func (p *progress) current() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.tasks[min(1, len(p.tasks)-1)]
}
