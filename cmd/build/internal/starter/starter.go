// Package starter gives an author a site of their own to edit.
package starter

import (
	_ "embed"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// Workflow is where the workflow goes.
const Workflow = ".github/workflows/pages.yml"

//go:embed pages.yml
var workflow []byte

const attributes = `# The same bytes on every system, or a checkout on Windows would look out of date.
* text=auto eol=lf
public/** -text
`

// Write writes the built-in content and a Pages workflow into a folder.
// It leaves any file that is already there as it is, and returns their names.
func Write(folder string) (kept []string, err error) {
	files := map[string][]byte{Workflow: workflow, ".gitattributes": []byte(attributes)}
	explainer, err := Explainer()
	if err != nil {
		return nil, err
	}
	err = fs.WalkDir(explainer, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(explainer, name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(folder, name)
		if err := create(path, files[name]); errors.Is(err, fs.ErrExist) {
			kept = append(kept, path)
		} else if err != nil {
			return kept, fault.File(path).Errorf("cannot write this: %v", fault.Reason(err))
		}
	}
	return kept, nil
}

// CheckWorkflow warns of a workflow that GitHub would never run, because its folder is not the top of its repository.
func CheckWorkflow(folder string) error {
	top, isTop := input.Repository(folder)
	if top == "" || isTop {
		return nil
	}
	return fault.File(filepath.Join(folder, Workflow)).Warnf("GitHub runs a workflow only at the top of a repository, which is %s; "+
		"move this one there and name the site's folder after SITE in it, or give the site a repository of its own with: git init %s", top, folder)
}

// CheckAttributes warns if Git would change the bytes of the output, as it may under a .gitattributes that was kept.
func CheckAttributes(folder string) error {
	file, err := input.ReadFile(os.DirFS(folder), ".gitattributes")
	if err != nil || untouched.MatchString(file.Text) {
		return err
	}
	return fault.File(filepath.Join(folder, ".gitattributes")).Warnf("Git may change the line ends in public/, and the workflow " +
		"would then refuse it; end this file with the line: public/** -text")
}

var untouched = regexp.MustCompile(`(?m)^/?public/\*\*\s.*(?:-text|\bbinary)\b`)

// create writes a new file whole, or not at all.
func create(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(path) // Otherwise the next run would keep half a file.
	}
	return err
}
