// Sweep tweaks each sample game in many ways, and prints where each tweak stops the build, or else what it
// changes. Read the second sort for a sentence that has become false. It writes no files.
//
//	go run ./cmd/build/internal/sweep [-src DIR] [GAME ['KEY: VALUE'...]]
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site"
)

func main() {
	log.SetFlags(0)
	debug.SetGCPercent(300)
	src := flag.String("src", ".", "the folder that holds content")
	flag.Parse()
	if err := sweep(os.DirFS(*src), flag.Args(), os.Stdout); err != nil {
		log.Fatal(fault.Report(err, *src))
	}
}

// sweep takes perhaps the name of one game, and then perhaps the tweaks to try on it.
func sweep(folder fs.FS, args []string, out io.Writer) error {
	base, err := new(site.Builder).Build(context.Background(), folder)
	if base == nil {
		return err
	}
	before := readSite(base)
	var names []string
	tried, built := 0, 0
	for _, game := range base.Games {
		if names = append(names, game.Name); len(args) > 0 && args[0] != game.Name {
			continue
		}
		lines := tweaks(game)
		if len(args) > 1 {
			lines = args[1:]
		}
		said := map[string]bool{}
		for _, line := range lines {
			fmt.Fprintf(out, "\n== %s, %s\n", game.Name, line)
			tweaked := overlay{folder, game.Source.Name, withLine(game.Source.Text, line)}
			after, err := new(site.Builder).Build(context.Background(), tweaked)
			if tried++; after == nil {
				fmt.Fprintf(out, "stops at %s\n", strings.Join(places(err), ", "))
				continue
			}
			built++
			report(out, before, readSite(after), said)
		}
	}
	if tried == 0 && len(args) > 0 {
		return fault.Unknown("game", args[0], names)
	}
	fmt.Fprintf(out, "\n%d tweaks: %d stop, and %d build.\n", tried, tried-built, built)
	return nil
}

var faultPlace = regexp.MustCompile(`(?m)^content/([^:\n]+(?::\d+)?):`)

func places(err error) (all []string) {
	for _, match := range faultPlace.FindAllStringSubmatch(fault.Report(err, ""), -1) {
		all = append(all, match[1])
	}
	return slices.Compact(all)
}

// An overlay is a folder with one file's text replaced.
type overlay struct {
	fs.FS
	name, text string
}

func (o overlay) Open(name string) (fs.File, error) {
	if name == o.name {
		return fstest.MapFS{name: {Data: []byte(o.text)}}.Open(name)
	}
	return o.FS.Open(name)
}
