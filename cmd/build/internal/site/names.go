package site

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// An owner is the source that has claimed a path in the site.
type owner struct{ source, path string }

// claim gives a path in the site to a source. On Windows and macOS, letter case does not tell files apart.
func (inv *inventory) claim(source, target string) bool {
	key := foldPath(target)
	if rival, taken := inv.owners[key]; taken {
		inv.clash(source, rival.source, target)
		return false
	}
	inv.owners[key], inv.targets[target] = owner{source, target}, target
	return true
}

func foldPath(name string) string { return strings.ToLower(name) }

// checkFolders looks for a name that would be both a file and a folder, or two folders.
func (inv *inventory) checkFolders() {
	folders := map[string]owner{}
	for _, key := range slices.Sorted(maps.Keys(inv.owners)) {
		file := inv.owners[key]
		for folder := path.Dir(file.path); folder != "."; folder = path.Dir(folder) {
			if rival, taken := inv.owners[foldPath(folder)]; taken {
				inv.clash(rival.source, file.source, rival.path)
			} else if rival, taken := folders[foldPath(folder)]; taken && rival.path != folder {
				inv.errs = append(inv.errs, fault.File(file.source).Errorf("its folder %s and that of %s differ only in letter case; rename one", folder, rival.source))
			} else {
				folders[foldPath(folder)] = owner{file.source, folder}
			}
		}
	}
}

func (inv *inventory) clash(source, rival, target string) {
	if !strings.Contains(source, "/") { // it is the build's own, and the rival is the author's
		source, rival = rival, source
	}
	inv.errs = append(inv.errs, fault.File(source).Errorf("this and %s would both become %s, ignoring letter case; rename one", rival, target))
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
