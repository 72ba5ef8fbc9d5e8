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
		if built, err := new(site.Builder).Build(b.Context(), source); built == nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkWarm builds the checkout's site as a new process does, with its cache full.
func BenchmarkWarm(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(300))
	defer memo.Open(b.TempDir())()
	build := func() {
		memo.Forget()
		if built, err := new(site.Builder).Build(b.Context(), os.DirFS("../../../../..")); built == nil {
			b.Fatal(err)
		}
	}
	build()
	for b.Loop() {
		build()
	}
}

// BenchmarkRebuild builds the checkout's site with nothing changed, which is what every save costs at least.
func BenchmarkRebuild(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(300))
	build := func() {
		if built, err := new(site.Builder).Build(b.Context(), os.DirFS("../../../../..")); built == nil {
			b.Fatal(err)
		}
	}
	build()
	for b.Loop() {
		build()
	}
}
