package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/changes"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/output"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site"
)

func changesCommand(args []string) error {
	flags := newFlags("changes")
	src, out, baseURL := flags.String("src", "", ""), flags.String("out", "", ""), flags.String("base-url", "", "")
	if err := cmp.Or(parse(flags, args, ""), checkBaseURL(*baseURL)); err != nil {
		return err
	}
	dir := cmp.Or(*src, ".")
	folder := filepath.Clean(cmp.Or(*out, filepath.Join(dir, "public")))
	source, err := findSource(*src, io.Discard)
	if err != nil {
		return report(err, dir)
	}
	defer openCache()()
	built, err := build(context.Background(), &site.Builder{BaseURL: strings.TrimRight(*baseURL, "/")}, source, dir, false)
	if err := report(err, dir); err != nil {
		return err
	}
	stale, err := output.Stale(folder, built.Files)
	if !fault.Fatal(err) {
		fmt.Println(describeChanges(folder, stale, built.Files))
	}
	return err
}

// describeChanges quotes the passages that differ in some stale files, and names the files that differ in any other way.
func describeChanges(folder string, stale []string, files map[string][]byte) string {
	var parts, others, summaries []string
	for _, name := range stale {
		if slices.Contains(site.Summaries, name) || strings.HasPrefix(name, ".") {
			summaries = append(summaries, name)
			continue
		}
		old, err := os.ReadFile(filepath.Join(folder, name))
		data, stays := files[name]
		var lines []string
		if path.Ext(name) == ".html" {
			lines = changes.Lines(old, data)
		}
		switch {
		case lines != nil:
			parts = append(parts, name+"\n"+strings.Join(lines, "\n"))
		case !stays:
			others = append(others, name+" (removed)")
		case err != nil:
			others = append(others, name+" (new)")
		default:
			others = append(others, name)
		}
	}
	if parts == nil && others == nil {
		others = summaries
	}
	if others != nil {
		parts = append(parts, "These files would change, though in no passage:\n"+strings.Join(others, "\n"))
	}
	return cmp.Or(strings.Join(parts, "\n\n"), "A build would change nothing.")
}
