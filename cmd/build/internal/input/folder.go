package input

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

var ignored = regexp.MustCompile(`(?i)^\.|^#.*#$|^~\$|~$|\.(bak|sw[a-p]|tmp|orig)$|___jb_\w+___$|^(thumbs\.db|desktop\.ini|4913)$|` +
	`\(.*(conflicted copy|case conflict|sfconflict).*\)|[._](sync-)?conflict-\d{8}|(?-i:[._](BACKUP|BASE|LOCAL|REMOTE)[._]\d{3})`)

// Ignored reports whether a file or folder is hidden, or something that an editor, a merge or a sync tool left behind.
func Ignored(name string) bool { return ignored.MatchString(name) }

// IsYAML reports whether a file's name ends as YAML's do.
func IsYAML(name string) bool {
	ending := strings.ToLower(path.Ext(name))
	return ending == ".yaml" || ending == ".yml"
}

// List returns the files that a build reads under a folder, in order, following links.
// A missing folder has none. Even with faults, it returns the files that are sound.
func List(source fs.FS, folder string, ignores *Ignores) ([]string, error) {
	if _, err := fs.Stat(source, folder); errors.Is(err, fs.ErrNotExist) || ignores.skips(folder, true) {
		return nil, nil
	}
	return list(source, folder, ignores, nil)
}

func list(source fs.FS, folder string, ignores *Ignores, above []fs.FileInfo) (names []string, err error) {
	var errs []error
	entries, err := fs.ReadDir(source, folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		errs = append(errs, Unreadable(folder, err))
	}
	for _, entry := range entries {
		name := folder + "/" + entry.Name()
		if Ignored(entry.Name()) {
			continue
		}
		info, err := fs.Stat(source, name)
		if ignores.skips(name, err == nil && info.IsDir()) {
			continue
		}
		switch {
		case !utf8.ValidString(name):
			errs = append(errs, fault.File(name).Errorf("this name is not UTF-8, so it cannot be an address; rename it"))
		case err != nil:
			errs = append(errs, Unreadable(name, err))
		case info.IsDir() && slices.ContainsFunc(above, func(outer fs.FileInfo) bool { return os.SameFile(outer, info) }):
			errs = append(errs, fault.File(name).Errorf("this link leads back to a folder that holds it; remove it"))
		case info.IsDir():
			inside, err := list(source, name, ignores, append(above, info))
			names, errs = append(names, inside...), append(errs, err)
		case info.Mode().IsRegular():
			names = append(names, name)
		default:
			errs = append(errs, fault.File(name).Errorf("this is not an ordinary file; move it out of %s", folder))
		}
	}
	return names, errors.Join(errs...)
}

// ReadBytes reads a file that is only to be copied.
func ReadBytes(folder fs.FS, name string) ([]byte, error) {
	data, err := fs.ReadFile(folder, name)
	if err != nil {
		return nil, Unreadable(name, err)
	}
	return data, nil
}

// RealPath returns an absolute path without links, as far as the path exists.
func RealPath(name string) string {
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
	return filepath.Join(RealPath(folder), last)
}
