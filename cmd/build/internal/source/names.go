package source

import (
	"errors"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// Names are the paths that a site has, and the names by which links may ask for them.
type Names struct {
	targets map[string]string // It leads from each name that a link may use to a path in the site.
	owners  map[string]owner  // Its paths are in lower case, since Windows and macOS tell no more apart.
	skipped map[string]string // It says why some files and folders are no part of the site.
	ignores *input.Ignores
	drafts  drafts
}

// An owner is the source that has reserved a path in the site.
type owner struct{ source, path string }

func newNames() Names {
	return Names{targets: map[string]string{}, owners: map[string]owner{}, skipped: map[string]string{}}
}

// Has reports whether the site has a file at a path.
func (n Names) Has(path string) bool { return n.targets[path] == path }

// SourceOf returns the file that a path in the site comes from.
func (n Names) SourceOf(path string) string { return n.owners[strings.ToLower(path)].source }

// reserve gives a path in the site to a source.
func (n Names) reserve(source, target string) error {
	key := strings.ToLower(target)
	if rival, taken := n.owners[key]; taken {
		return clash(source, rival.source, target)
	}
	n.owners[key] = owner{source, target}
	n.targets[target] = target
	return nil
}

// checkFolders looks for a name that would be both a file and a folder, or two folders.
func (n Names) checkFolders() error {
	var errs []error
	folders := map[string]owner{}
	for _, key := range slices.Sorted(maps.Keys(n.owners)) {
		file := n.owners[key]
		for folder := path.Dir(file.path); folder != "."; folder = path.Dir(folder) {
			key := strings.ToLower(folder)
			if rival, taken := n.owners[key]; taken {
				errs = append(errs, clash(rival.source, file.source, rival.path))
			} else if rival, taken := folders[key]; taken && rival.path != folder {
				errs = append(errs, fault.File(file.source).Errorf("its folder %s and that of %s differ only in letter case; rename one",
					folder, rival.source))
			} else {
				folders[key] = owner{file.source, folder}
			}
		}
	}
	return errors.Join(errs...)
}

func clash(source, rival, target string) error {
	if !strings.Contains(source, "/") { // The build's own files have no folder, and the fault belongs to the author's.
		source, rival = rival, source
	}
	return fault.File(source).Errorf("this and %s would both become %s, ignoring letter case; rename one", rival, target)
}

var notOnWindows = regexp.MustCompile(`(?i)[<>:"\\|?*\x00-\x1f]|[. ](?:/|$)|/(?:con|prn|aux|nul|com[1-9¹²³]|lpt[1-9¹²³]) *(?:[./]|$)`)

// checkPortable warns of a name that would keep Git from checking the repository out on Windows.
func checkPortable(name string) error {
	part := notOnWindows.FindString(name)
	switch part = strings.Trim(part, "/"); part {
	case "":
		return nil
	case ".", " ":
		return fault.File(name).Warnf("Windows forbids a name that ends in a dot or a space, so the site could not be checked out there; rename it")
	}
	return fault.File(name).Warnf("Windows forbids “%s” in a name like this, so the site could not be checked out there; rename it", strings.TrimRight(part, "."))
}
