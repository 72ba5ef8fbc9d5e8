//go:build unix

package main

import (
	"bufio"
	"cmp"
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
	bytes int64 // This is the peak resident memory.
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
	if runtime.GOOS != "darwin" { // Only macOS counts in bytes.
		c.bytes *= 1024
	}
	return string(text), c
}

// warm builds a source over the output and the cache that its last build left.
func (b bench) warm(source string) trial {
	return func() cost {
		out := filepath.Join(source, "out")
		check(os.Setenv("EXPLOSIVE_NIM_CACHE", filepath.Join(source, "cache")))
		_, c := run(b.command, "-quiet", "-src", source, "-out", out)
		return c
	}
}

// cold removes a source's cache and output before each trial.
func cold(source string, try trial) trial {
	return func() cost {
		check(os.RemoveAll(filepath.Join(source, "cache")))
		check(os.RemoveAll(filepath.Join(source, "out")))
		return try()
	}
}

// explainer copies the checkout's content to a source folder.
func (b bench) explainer(name string) string {
	source := filepath.Join(b.scratch, name)
	check(os.CopyFS(filepath.Join(source, "content"), os.DirFS("content")))
	return source
}

// tweakable adds a game and a chapter to the explainer, whose own games may be held in place by its claims.
func (b bench) tweakable(name string) (source string, tweak func(piles string)) {
	source = b.explainer(name)
	b.folder(name, map[string]string{"content/bench-chapter.md": savedChapter})
	return source, func(piles string) {
		b.folder(name, map[string]string{"content/games/bench-game.yaml": "piles: " + piles})
	}
}

// tweak returns a cold build of the explainer, and the build that follows it once a small game has changed.
func (b bench) tweak() (before, after trial) {
	source, tweak := b.tweakable("tweaked")
	before = func() cost {
		tweak("1, 2, 3")
		return cold(source, b.warm(source))()
	}
	return before, func() cost {
		tweak("1, 2, 4")
		c := b.warm(source)()
		checkTweak(must(os.ReadFile(filepath.Join(source, "out/bench-chapter.html"))))
		return c
	}
}

func checkTweak(page []byte) {
	if !strings.Contains(string(page), "Piles of 1, 2, 4") {
		log.Fatal("the edit did not reach the page")
	}
}

// save times an edit to a small game under serve, from the write until the server announces the new site.
func (b bench) save() trial {
	source, tweak := b.tweakable("served")
	return func() cost {
		tweak("1, 2, 3")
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
		time.Sleep(time.Second) // An author pauses between saves too.
		began := time.Now()
		tweak("1, 2, 4")
		next(events, `"faults":"","building":false`)
		took := time.Since(began)

		page := must(http.Get(address + "/preview/bench-chapter.html"))
		defer page.Body.Close()
		checkTweak(must(io.ReadAll(page.Body)))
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
