package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// showProgress counts the seconds of long work on a terminal, until stop is called.
// Ctrl-C needs no handling: the output folder is safe from a kill at any moment.
func showProgress() (stop func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return func() {}
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		line := ""
		for seconds := 1; ; seconds++ {
			select {
			case <-done:
				fmt.Fprintf(os.Stderr, "\r%s\r", strings.Repeat(" ", len(line)))
				return
			case <-time.After(time.Second):
				line = fmt.Sprintf("Working for %d s (Ctrl-C stops)", seconds)
				fmt.Fprint(os.Stderr, "\r", line)
			}
		}
	}()
	return func() {
		done <- struct{}{}
		<-done // The line is wiped before anything else is printed.
	}
}
