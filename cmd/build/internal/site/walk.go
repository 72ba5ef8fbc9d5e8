package site

import (
	"errors"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

var ignored = regexp.MustCompile(`(?i)^\.|^#.*#$|^~\$|~$|\.(bak|sw[a-p]|tmp|orig)$|___jb_\w+___$|^(thumbs\.db|desktop\.ini|4913)$`)

// Ignored reports whether a file or folder is hidden, or something that an editor left behind.
func Ignored(name string) bool { return ignored.MatchString(name) }

// walk visits the files under a folder in order, following links. A missing folder has none.
func (inv *inventory) walk(source fs.FS, folder string, visit func(name string), above ...fs.FileInfo) {
	entries, err := fs.ReadDir(source, folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		inv.errs = append(inv.errs, input.Unreadable(folder, err))
	}
	for _, entry := range entries {
		if Ignored(entry.Name()) {
			continue
		}
		name := folder + "/" + entry.Name()
		switch info, err := fs.Stat(source, name); {
		case !utf8.ValidString(name):
			inv.errs = append(inv.errs, fault.File(name).Errorf("this name is not UTF-8, so it cannot be an address; rename it"))
		case err != nil:
			inv.errs = append(inv.errs, input.Unreadable(name, err))
		case info.IsDir() && slices.ContainsFunc(above, func(outer fs.FileInfo) bool { return os.SameFile(outer, info) }):
			inv.errs = append(inv.errs, fault.File(name).Errorf("this link leads back to a folder that holds it; remove it"))
		case info.IsDir():
			inv.walk(source, name, visit, append(above, info)...)
		case info.Mode().IsRegular():
			visit(name)
		default:
			inv.errs = append(inv.errs, fault.File(name).Errorf("this is not an ordinary file; move it out of %s", folder))
		}
	}
}

func (inv *inventory) read(source fs.FS, name string) []byte {
	data, err := fs.ReadFile(source, name)
	if err != nil {
		inv.errs = append(inv.errs, input.Unreadable(name, err))
	}
	return data
}
