package output

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// Apart refuses an output folder that is or holds the source folder, or that is, holds or lies
// within one of the folders in it that a build reads. It sees through links, those among the
// sources too.
func Apart(out, source string, read []string) error {
	refuse := func(relation, other string) error {
		return fault.File(out).Errorf("the output folder %s %s, where the sources are; choose another with -out", relation, other)
	}
	if slices.Contains(strings.Split(filepath.ToSlash(input.RealPath(out)), "/"), ".git") {
		return fault.File(out).Errorf("the output folder would be inside Git's own; choose another with -out")
	}
	if within(source, out) {
		return refuse("is or holds", source)
	}
	var queue []string
	for _, folder := range read {
		queue = append(queue, filepath.Join(source, folder))
	}
	for seen := map[string]bool{}; len(queue) > 0; queue = queue[1:] {
		name, real := queue[0], input.RealPath(queue[0])
		switch {
		case seen[real]:
			continue
		case within(name, out):
			return refuse("is or holds", name)
		case within(out, name):
			return refuse("lies within", name)
		}
		seen[real] = true
		_ = filepath.WalkDir(real, func(file string, entry fs.DirEntry, err error) error { // The build reports what is unreadable.
			if err == nil && entry.Type()&fs.ModeSymlink != 0 && !strings.HasPrefix(entry.Name(), ".") {
				queue = append(queue, file)
			}
			return nil
		})
	}
	return nil
}

// within reports whether inner is outer or lies inside it. Neither need exist.
func within(inner, outer string) bool {
	outer = input.RealPath(outer)
	outerInfo, outerErr := os.Stat(outer)
	for folder := input.RealPath(inner); ; folder = filepath.Dir(folder) {
		if info, err := os.Stat(folder); folder == outer || err == nil && outerErr == nil && os.SameFile(info, outerInfo) {
			return true
		}
		if folder == filepath.Dir(folder) {
			return false
		}
	}
}
