//go:build unix

package main

import (
	"os"
	"runtime/debug"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site"
)

// BenchmarkPages builds the 70 pages in this process, for -cpuprofile.
func BenchmarkPages(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(300)) // as the command does
	source := os.DirFS(bench{scratch: b.TempDir()}.folder("pages", chapters(70, "index.md")))
	for b.Loop() {
		memo.Forget()
		if _, err := new(site.Builder).Build(b.Context(), source); err != nil {
			b.Fatal(err)
		}
	}
}
