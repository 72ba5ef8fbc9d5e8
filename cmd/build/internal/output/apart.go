package output

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// Apart refuses an output folder that is or holds the source folder, or that is, holds or lies
// within one of the folders in it that a build reads. It sees through links, those among the
// sources too.
func Apart(out, source string, read []string) error {
	refuse := func(relation, other string) error {
		return fault.File(out).Errorf("the output folder %s %s, where the sources are; choose another with -out", relation, other)
	}
	if slices.Contains(strings.Split(filepath.ToSlash(realPath(out)), "/"), ".git") {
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
		name, real := queue[0], realPath(queue[0])
		switch {
		case seen[real]:
			continue
		case within(name, out):
			return refuse("is or holds", name)
		case within(out, name):
			return refuse("lies within", name)
		}
		seen[real] = true
		_ = filepath.WalkDir(real, func(file string, entry fs.DirEntry, err error) error { // the build reports what is unreadable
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
	outer = realPath(outer)
	outerInfo, outerErr := os.Stat(outer)
	for folder := realPath(inner); ; folder = filepath.Dir(folder) {
		if info, err := os.Stat(folder); folder == outer || err == nil && outerErr == nil && os.SameFile(info, outerInfo) {
			return true
		}
		if folder == filepath.Dir(folder) {
			return false
		}
	}
}

// realPath returns an absolute path without links, as far as the path exists.
func realPath(name string) string {
	if !filepath.IsAbs(name) {
		// Not filepath.Abs, which would cancel "link/.." without following the link.
		here, _ := os.Getwd()
		name = here + string(filepath.Separator) + name
	}
	if real, err := filepath.EvalSymlinks(name); err == nil {
		return real
	}
	folder, last := filepath.Split(strings.TrimRight(filepath.FromSlash(name), string(filepath.Separator)))
	if folder == "" || last == "" {
		return name
	}
	return filepath.Join(realPath(folder), last)
}

func foldedPath(name string) string { return strings.ToLower(realPath(name)) }
