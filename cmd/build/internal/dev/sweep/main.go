// Sweep tweaks each sample game, and swaps each figure's game, in many ways. It prints why each tweak stops the
// build, or else what “build changes” would. Read that for a sentence that has become false. It writes no files.
//
//	go run ./cmd/build/internal/dev/sweep [-src DIR] [GAME ['KEY: VALUE'...] | PAGE.md]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"maps"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/changes"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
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

// A score counts the tweaks of one key by how they end.
type score struct{ build, offer, stop int }

// sweep takes perhaps the name of one game or chapter, and then perhaps the tweaks to try on that game.
func sweep(folder fs.FS, args []string, out io.Writer) error {
	base, err := new(site.Builder).Build(context.Background(), folder)
	if base == nil {
		return err
	}
	all, err := listTweaks(folder, base.Games, args)
	if err != nil {
		return err
	} else if len(all) == 0 {
		return errors.New("there is nothing to tweak; name a game, or a chapter that has figures")
	}
	scores, said := map[string]*score{}, map[string]bool{}
	for _, t := range all {
		fmt.Fprintf(out, "\n== %s\n", t.name)
		if scores[t.key] == nil {
			scores[t.key] = new(score)
		}
		after, err := new(site.Builder).Build(context.Background(), overlay{folder, t.file, t.text})
		switch report := fault.Report(err, ""); {
		case after != nil:
			scores[t.key].build++
			tell(out, base, after, said)
		case strings.Contains(report, "Everything fits with"):
			scores[t.key].offer++
			fmt.Fprint(out, report)
		default:
			scores[t.key].stop++
			fmt.Fprint(out, report)
		}
	}
	fmt.Fprintln(out)
	for _, key := range slices.Sorted(maps.Keys(scores)) {
		fmt.Fprintf(out, "%s: %d build, %d stop with an offer, and %d stop with none.\n", key, scores[key].build, scores[key].offer, scores[key].stop)
	}
	return nil
}

// tell prints what a tweak makes the pages say, and the passages around that, which may rest on it. It repeats nothing.
func tell(out io.Writer, before, after *site.Site, said map[string]bool) {
	for _, page := range slices.Sorted(slices.Values(after.Pages)) {
		if page == source.OfflinePath || slices.Equal(before.Files[page], after.Files[page]) {
			continue
		}
		for _, line := range changes.Lines(before.Files[page], after.Files[page], true) {
			if line = page + " " + line; !said[line] && !strings.HasPrefix(line, page+" -") {
				said[line] = true
				fmt.Fprintln(out, line)
			}
		}
	}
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
