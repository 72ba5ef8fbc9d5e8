package main

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/output"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/starter"
)

func buildCommand(args []string) error {
	flags := newFlags("build")
	src, out, baseURL := flags.String("src", "", ""), flags.String("out", "", ""), flags.String("base-url", "", "")
	quiet, check := flags.Bool("quiet", false, ""), flags.Bool("check", false, "")
	if err := cmp.Or(parse(flags, args, ""), checkBaseURL(*baseURL)); err != nil {
		return err
	}
	var stdout io.Writer = os.Stdout
	if *quiet {
		stdout = io.Discard
	}
	dir := cmp.Or(*src, ".")
	folder := filepath.Clean(cmp.Or(*out, filepath.Join(dir, "public")))
	files, err := findSource(*src, stdout)
	if err != nil {
		return report(err, dir)
	}
	if err := output.Apart(folder, dir, source.Folders); err != nil {
		return err
	}

	if !*check { // A check trusts no earlier result, and writes nothing.
		defer openCache()()
	}
	built, err := build(context.Background(), &site.Builder{BaseURL: strings.TrimRight(*baseURL, "/")}, files, dir, *quiet)
	if err := report(err, dir); err != nil {
		return err
	}
	if *check {
		return checkOutput(folder, built, stdout)
	}
	changed, err := output.Write(folder, built.Files, filepath.Join(dir, output.Edits))
	if err := report(err, ""); err != nil {
		return err
	}
	for _, game := range built.Games {
		fmt.Fprintf(stdout, "%s: %s\n", game.Name, game.Result())
	}
	fmt.Fprintf(stdout, "\n%s changed. Open %s\n", number.Count(len(changed), "file"), filepath.Join(folder, "index.html"))
	return nil
}

// build takes the source that findSource gave for a folder.
func build(ctx context.Context, builder *site.Builder, files fs.FS, dir string, quiet bool) (*site.Site, error) {
	if _, builtIn := files.(*zip.Reader); !builtIn {
		if err := input.CheckSubmodules(dir, source.Folders); err != nil {
			return nil, err
		}
		builder.Ignores = input.NewIgnores(dir)
	}
	if !quiet {
		defer showProgress()()
	}
	return builder.Build(ctx, files)
}

// findSource returns the folder that -src names, or with no -src and no content here, the built-in one.
func findSource(src string, stdout io.Writer) (fs.FS, error) {
	dir := cmp.Or(src, ".")
	info, err := os.Stat(filepath.Join(dir, "content"))
	switch {
	case err == nil && info.IsDir():
		return os.DirFS(dir), nil
	case src == "" && errors.Is(err, fs.ErrNotExist) && !nearContent():
		fmt.Fprintln(stdout, "There is no content folder here, so this is the built-in explainer. To edit it, run: build init .")
		return starter.Explainer()
	}
	return nil, fault.File("content").Errorf("there is no such folder; run this in the folder that holds content, in lower case, or name that folder with -src")
}

// nearContent reports whether the author has content that this is the wrong folder for.
func nearContent() bool {
	here, _ := os.Getwd()
	misspelt, _ := filepath.Glob("[Cc][Oo][Nn][Tt][Ee][Nn][Tt]")
	return len(misspelt) > 0 || filepath.Base(here) == "content" || filepath.Base(filepath.Dir(here)) == "content"
}

func checkBaseURL(text string) error {
	address, err := url.Parse(text)
	if text != "" && (err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Host == "" || strings.ContainsAny(text, "?# ")) {
		return usageError{fmt.Errorf("-base-url takes a web address such as https://example.com/nim, not “%s”", text)}
	}
	return nil
}

func checkOutput(folder string, built *site.Site, stdout io.Writer) error {
	stale, err := output.Stale(folder, built.Files)
	for _, name := range stale {
		err = errors.Join(err, fault.File(filepath.Join(folder, name)).Errorf("out of date; build again"))
	}
	if !fault.Fatal(err) {
		fmt.Fprintf(stdout, "%s is up to date.\n", folder)
	}
	return err
}
