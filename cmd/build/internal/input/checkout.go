package input

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// This file finds what a checkout left unfetched.

// CheckFetched refuses the pointer that Git LFS leaves in place of a file.
func CheckFetched(name string, data []byte) error {
	if bytes.HasPrefix(data, []byte("version https://git-lfs.github.com/spec/")) {
		return fault.File(name).Errorf("this is only Git LFS's pointer to the file; fetch the file with: git lfs pull")
	}
	return nil
}

var submodulePath = regexp.MustCompile(`(?m)^\s*path\s*=\s*(.*\S)`)

// CheckSubmodules refuses an empty submodule among some folders of a site.
func CheckSubmodules(root string, folders []string) error {
	top, _ := Repository(root)
	if top == "" {
		return nil
	}
	root = RealPath(root)
	list, _ := os.ReadFile(filepath.Join(top, ".gitmodules")) // Most repositories have none.
	var errs []error
	for _, line := range submodulePath.FindAllSubmatch(list, -1) {
		module := filepath.Join(top, string(line[1]))
		name, _ := filepath.Rel(root, module)
		entries, err := os.ReadDir(module)
		isRead := slices.ContainsFunc(folders, func(folder string) bool { return isWithin(name, folder) })
		if isRead && err == nil && len(entries) == 0 {
			errs = append(errs, fault.File(name).Errorf("this submodule is empty, so the site would lack its files; "+
				"fetch them with: git submodule update --init --recursive"))
		}
	}
	return errors.Join(errs...)
}
