//go:build unix

package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

type bench struct{ scratch, command string }

type cost struct {
	time  time.Duration
	bytes int64 // peak resident memory
}

// A trial does one piece of work once.
type trial func() cost

// alternate takes the trials in turn, so that a slow minute slows them all, and returns their
// median times and their greatest memory. A first round, which warms the disk's cache, is not counted.
func alternate(trials ...trial) []cost {
	costs := make([][]cost, len(trials))
	for range *runs + 1 {
		for i, try := range trials {
			costs[i] = append(costs[i], try())
		}
	}
	medians := make([]cost, len(trials))
	for i, all := range costs {
		all = slices.SortedFunc(slices.Values(all[1:]), func(a, b cost) int { return cmp.Compare(a.time, b.time) })
		medians[i].time = all[len(all)/2].time
		for _, c := range all {
			medians[i].bytes = max(medians[i].bytes, c.bytes)
		}
	}
	return medians
}

func output(name string, args ...string) string {
	text, _ := run(name, args...)
	return text
}

func run(name string, args ...string) (string, cost) {
	command, began := exec.Command(name, args...), time.Now()
	text, err := command.CombinedOutput()
	if err != nil {
		log.Fatalf("%v: %v\n%s", command, err, text)
	}
	c := cost{time.Since(began), int64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)}
	if runtime.GOOS != "darwin" { // which alone counts in bytes
		c.bytes *= 1024
	}
	return string(text), c
}

// cold builds a source into an empty folder.
func (b bench) cold(source string) trial {
	out := filepath.Join(source, "out")
	if source == "." {
		out = filepath.Join(b.scratch, "out")
	}
	return func() cost {
		check(os.RemoveAll(out))
		_, c := run(b.command, "-quiet", "-src", source, "-out", out)
		return c
	}
}

// save times an edit to a small game under serve, from the write until the server announces the new site.
// It adds a game and a chapter to the explainer, whose own games may be held in place by its claims.
func (b bench) save() trial {
	source := b.folder("served", map[string]string{"content/bench-chapter.md": savedChapter})
	output(b.command, "init", source)
	write := func(game string) { b.folder("served", map[string]string{"content/games/bench-game.yaml": game}) }
	return func() cost {
		write("piles: 1, 2, 3")
		server := exec.Command(b.command, "serve", "-src", source, "-addr", "127.0.0.1:0")
		lines := bufio.NewScanner(must(server.StdoutPipe()))
		check(server.Start())
		defer server.Wait()
		defer server.Process.Signal(os.Interrupt)
		address := regexp.MustCompile(`http://[^/]+`).FindString(next(lines, "Previewing"))

		response := must(http.Get(address + "/events"))
		defer response.Body.Close()
		events := bufio.NewScanner(response.Body)
		next(events, "data:")
		time.Sleep(time.Second) // as an author would, between saves
		began := time.Now()
		write("piles: 1, 2, 4")
		next(events, `"faults":"","building":false`)
		took := time.Since(began)

		page := must(http.Get(address + "/preview/bench-chapter.html"))
		defer page.Body.Close()
		if !strings.Contains(string(must(io.ReadAll(page.Body))), "Piles of 1, 2, 4") {
			log.Fatal("the edit did not reach the page")
		}
		return cost{time: took}
	}
}

// next returns the next line that holds some words.
func next(lines *bufio.Scanner, words string) string {
	for lines.Scan() {
		if strings.Contains(lines.Text(), words) {
			return lines.Text()
		}
	}
	log.Fatalf("the server stopped before it said %s", words)
	return ""
}

// benchmark runs one of the engine's Go benchmarks.
func benchmark(tests, name string) trial {
	return func() cost {
		text := output(tests, "-test.run=^$", "-test.bench=^Benchmark"+name+"$", "-test.benchtime=500ms")
		var c cost
		must(fmt.Sscan(regexp.MustCompile(`\d+ ns/op`).FindString(text), &c.time))
		return c
	}
}
