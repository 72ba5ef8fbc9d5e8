//go:build unix

// Bench measures the compiled command, and prints the first table in docs/performance.md.
// Run it from the top of the checkout. It needs hugo on PATH.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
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
