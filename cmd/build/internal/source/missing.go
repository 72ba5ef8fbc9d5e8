package source

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	explosivenim "github.com/explosive-nim/explosive-nim"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// This file speaks up where an owner would otherwise wonder why something is missing from the site.

// checkEmpty refuses content that has no file, since its site would take the place of a good one.
func checkEmpty(content []string, ignores *input.Ignores) error {
	switch {
	case len(content) > 0:
		return nil
	case slices.ContainsFunc(ignores.Skipped(), func(name string) bool { return strings.HasPrefix(name, "content") }):
		return fault.File("content").Errorf("an ignore file names all of this, so none of it would be published; take it out of .gitignore")
	}
	return fault.File("content").Errorf("this folder is empty, so the site would be too; fetch its files, or start with content/index.md")
}

// checkIgnored refuses an ignored file that Git has, since that may have been added on purpose or too early.
// It warns of one that would have replaced a built-in file.
func checkIgnored(ignores *input.Ignores) error {
	errs := []error{ignores.Err()}
	for _, file := range ignores.SkippedButAdded() {
		errs = append(errs, fault.File(file).Errorf("Git has this file, and yet %s, or to keep it at home, run: git rm --cached %q",
			whyIgnored(ignores, file), file))
	}
	for _, name := range ignores.Skipped() {
		if _, err := fs.Stat(explosivenim.Files, name); err == nil {
			errs = append(errs, fault.File(name).Warnf("an ignore file names this, so the built-in one is used; take it out of .gitignore"))
		}
	}
	return errors.Join(errs...)
}

// whyIgnored returns "" for a file that is not ignored.
func whyIgnored(ignores *input.Ignores, file string) string {
	published := inContent(file)
	if isPage(published) {
		published = strings.TrimSuffix(published, path.Ext(published)) + ".html"
	}
	return ignores.Why(file, published)
}
