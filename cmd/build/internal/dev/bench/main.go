//go:build unix

// Bench measures the compiled command, and prints the table in docs/performance.md.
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

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/bundle"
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
	fmt.Print("| Work | Measured | Ratio |\n|---|---|---|\n")

	b.regenerating()
	b.growing()
	b.playing()
	b.reading()
}

func (b bench) regenerating() {
	ours, oursAgain := b.pages(7)
	hugo, hugoAgain := b.hugo(7)
	ours70, _ := b.pages(70)
	hugo70, _ := b.hugo(70)
	explainer := b.explainer("explainer")
	before, after := b.tweak()
	m := alternate(ours, hugo, oursAgain, hugoAgain, ours70, hugo70, cold(explainer, b.warm(explainer)), before, after, b.save())
	row("7 pages, cold, beside Hugo", m[0], m[1])
	row("7 pages again, over their own output, beside Hugo doing the same", m[2], m[3])
	row("70 pages, cold, beside Hugo", m[4], m[5])
	row("The whole site, cold, beside Hugo's 7 pages", m[6], m[1])
	amount("The whole site's peak memory", m[6].bytes)
	row("The whole site after a tweak to a small game, beside its cold build", m[8], m[7])
	row("A save under `serve`, beside that cold build", m[9], m[7])
	row("70 pages, beside 7", m[4], m[0])
}

func (b bench) growing() {
	m := alternate(b.games(100), b.games(10), b.puzzle(20150), b.puzzle(2015))
	row("100 games, beside 10", m[0], m[1])
	row("A site of 1..20150, beside one of 1..2015", m[2], m[3])
	amount("Its peak memory", m[2].bytes)
	amount("Its page", must(os.Stat(filepath.Join(b.scratch, "puzzle-20150/out/games/puzzle.html"))).Size())
}

func (b bench) playing() {
	tests := filepath.Join(b.scratch, "engine.test")
	output("go", "test", "-c", "-o", tests, "./engine")
	m := alternate(benchmark(tests, "Puzzle"), benchmark(tests, "PuzzlePlainly"), benchmark(tests, "PuzzleInPlace"))
	row("Playing 1..2015 plainly, beside the engine", m[1], m[0])
	row("Playing it plainly and in place, beside the engine", m[2], m[0])
}

func (b bench) reading() {
	phone, stop := newPhone()
	defer stop()
	now := filepath.Join(b.scratch, "explainer/out")
	requests, bytes := phone.weigh(now)
	fmt.Printf("| The front page's requests on a phone, until the reader scrolls | %d | |\n", requests)
	amount("Their size, compressed", bytes)
	amount("Our script, the same on every page, compressed", compressedSize(must(os.ReadFile(filepath.Join(now, "static", bundle.Script)))))

	median, slowest := phone.watch(now, "answer.html")
	fmt.Printf("| The skyline's frames on a phone slowed 4 times: median, 99th percentile | %.0f ms, %.0f ms | |\n", median, slowest)

	m := alternate(
		func() cost { return phone.fastForward(now, 25000) },
		func() cost { return phone.fastForward(now, 10000) },
	)
	row("Fast-forward on 1..25000, beside 1..10000", m[0], m[1])

	heaviest := 0
	weights := output("go", "test", "./cmd/build/internal/dev/browser", "-v", "-run", "TestEveryPageIsLight", "-src", must(os.Getwd()))
	for _, match := range regexp.MustCompile(`weighs (\d+)`).FindAllStringSubmatch(weights, -1) {
		heaviest = max(heaviest, must(strconv.Atoi(match[1])))
	}
	if heaviest == 0 {
		log.Fatal("no Chromium, so the chapters were not weighed")
	}
	amount("The heaviest chapter's HTML, CSS and fonts, compressed", int64(heaviest))
}

func row(work string, a, b cost) {
	fmt.Printf("| %s | %d ms, %d ms | %.2f |\n", work, a.time.Milliseconds(), b.time.Milliseconds(), a.time.Seconds()/b.time.Seconds())
}

func amount(work string, bytes int64) {
	fmt.Printf("| %s | %.3g MB | |\n", work, float64(bytes)/1e6)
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
