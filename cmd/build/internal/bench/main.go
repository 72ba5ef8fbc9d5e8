//go:build unix

// Bench measures the compiled command against its goals, and prints the table in docs/performance.md.
// Run it from the top of the checkout. It needs hugo on PATH, and Chromium as the browser tests do.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
)

var runs = flag.Int("runs", 9, "alternating runs of each thing; the median is reported")

func main() {
	log.SetFlags(0)
	flag.Parse()
	scratch := must(os.MkdirTemp("", "explosive-nim-bench-"))
	defer os.RemoveAll(scratch)
	b := bench{scratch: scratch, command: filepath.Join(scratch, "build")}
	output("go", "build", "-o", b.command, "./cmd/build")
	fmt.Printf("%d cores, %s, %.13s; medians of %d alternating runs\n\n", runtime.NumCPU(), runtime.Version(), output("hugo", "version"), *runs)
	fmt.Print("| Work | Measured | Ratio | Goal |\n|---|---|---|---|\n")

	m := alternate(b.pages(7), b.hugo(7), b.pages(70), b.hugo(70), b.cold("."), b.save())
	ours7, hugo7, ours70, hugo70, whole, save := m[0], m[1], m[2], m[3], m[4], m[5]
	row("7 pages, beside Hugo", ours7, hugo7, "at most 0.5")
	row("70 pages, beside Hugo", ours70, hugo70, "at most 0.5")
	row("The whole site, beside Hugo's 7 pages", whole, hugo7, "at most 1.5")
	amount("The whole site's peak memory", whole.bytes, "at most 300 MB")
	row("A save under `serve`, beside the whole site", save, whole, "at most 0.1")
	row("70 pages, beside 7", ours70, ours7, "at most 11")

	m = alternate(b.games(100), b.games(10), b.puzzle(20150), b.puzzle(2015))
	row("100 games, beside 10", m[0], m[1], "at most 11")
	row("A site of 1..20150, beside one of 1..2015", m[2], m[3], "at most 100")
	amount("Its peak memory", m[2].bytes, "at most 1,000 MB")
	amount("Its page", must(os.Stat(filepath.Join(scratch, "puzzle-20150/out/games/puzzle.html"))).Size(), "under 1 MB")

	tests := filepath.Join(scratch, "engine.test")
	output("go", "test", "-c", "-o", tests, "./engine")
	m = alternate(benchmark(tests, "Puzzle"), benchmark(tests, "PuzzlePlainly"), benchmark(tests, "PuzzleInPlace"))
	row("Playing 1..2015 plainly, beside the engine", m[1], m[0], "at least 20")
	row("Playing it plainly and in place, beside the engine", m[2], m[0], "")

	heaviest := 0
	weights := output("go", "test", "./cmd/build/internal/browser", "-v", "-run", "TestChapterPagesAreLight", "-src", must(os.Getwd()))
	for _, match := range regexp.MustCompile(`weighs (\d+)`).FindAllStringSubmatch(weights, -1) {
		heaviest = max(heaviest, must(strconv.Atoi(match[1])))
	}
	if heaviest == 0 {
		log.Fatal("no Chromium, so the chapters were not weighed")
	}
	amount("The heaviest chapter's HTML, CSS and fonts, compressed", int64(heaviest), "at most 0.2 MB")
}

func row(work string, a, b cost, goal string) {
	fmt.Printf("| %s | %d ms, %d ms | %.2f | %s |\n", work, a.time.Milliseconds(), b.time.Milliseconds(), a.time.Seconds()/b.time.Seconds(), goal)
}

func amount(work string, bytes int64, goal string) {
	fmt.Printf("| %s | %.3g MB | | %s |\n", work, float64(bytes)/1e6, goal)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
