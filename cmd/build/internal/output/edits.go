package output

import (
	"errors"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// Edits is the folder for output that was edited by hand. It is beside the sources, so that it is never published.
const Edits = ".edited-by-hand"

func (p *plan) noteEdit(name string, data []byte) {
	if hash(data) != p.ours[name] {
		p.edited[name] = data
	}
}

// keepEdits copies the edited files to a folder that Git ignores, and says where each went.
// A copy is named by its hash, so that it never takes the place of another.
func (p *plan) keepEdits(folder, edits string) error {
	var warnings []error
	for _, name := range slices.Sorted(maps.Keys(p.edited)) {
		at, data, ending := fault.File(filepath.Join(folder, name)), p.edited[name], path.Ext(name)
		kept := filepath.Join(edits, strings.TrimSuffix(name, ending)+"."+hash(data)[:8]+ending)
		err := errors.Join(os.MkdirAll(filepath.Dir(kept), 0o777), os.WriteFile(filepath.Join(edits, ".gitignore"), []byte("*\n"), 0o666), os.WriteFile(kept, data, 0o666))
		if err != nil {
			return at.Errorf("this has been edited, and no copy of it can be kept in %s: %v; move it out of the way yourself", edits, fault.Reason(err))
		}
		if !conflicted(data) { // A conflict needs no warning, since the author builds in order to settle it.
			warnings = append(warnings, at.Warnf("this was edited by hand or by a merge, so that version is now %s; make such changes in the sources", kept))
		}
	}
	return errors.Join(warnings...)
}
