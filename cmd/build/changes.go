package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/output"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site/changes"
)

func changesCommand(args []string) error {
	flags := newFlags("changes")
	src, out := flags.String("src", "", ""), flags.String("out", "", "")
	if err := parse(flags, args, ""); err != nil {
		return err
	}
	dir := cmp.Or(*src, ".")
	folder := filepath.Clean(cmp.Or(*out, filepath.Join(dir, "public")))
	source, err := findSource(*src, io.Discard)
	if err != nil {
		return report(err, dir)
	}
	built, err := build(context.Background(), new(site.Builder), source, dir, false)
	if err := report(err, dir); err != nil {
		return err
	}
	stale, err := output.Stale(folder, built.Files)
	var told []string
	for _, name := range stale {
		if path.Ext(name) != ".html" || name == site.OfflinePath { // which repeats the others
			continue
		}
		old, _ := os.ReadFile(filepath.Join(folder, name)) // nil for a new page
		if lines := changes.Lines(old, built.Files[name], false); lines != nil {
			told = append(told, name+"\n"+strings.Join(lines, "\n"))
		}
	}
	if !fault.Fatal(err) {
		fmt.Println(cmp.Or(strings.Join(told, "\n\n"), "A build would change no passage and no figure."))
	}
	return err
}
