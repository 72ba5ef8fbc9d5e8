package output

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/parallel"
)

// A plan is what would bring a folder up to date.
type plan struct {
	ours         map[string]string // These are the build's own files as it finds them, with their hashes.
	add, replace []string
	remove       []string
	removeFirst  []string          // These stale files have names that are in the way of new ones.
	edited       map[string][]byte // These will be replaced or removed, and are not as a build left them.
	manifest     manifest
	recorded     bool              // The manifest in the folder is already this one.
	private      map[string][]byte // These must be written in the lastBuild folder.
}

// extras are files that the build leaves alone if the author has put one there. Otherwise an author's sitemap would stop only the published build.
var extras = []string{".nojekyll", "sitemap.xml"}

var errNotPlain = errors.New("a link or a folder is in its way")

// readPlain reads a file, unless it or a folder above it is something else, such as a link.
func readPlain(root *os.Root, name string) ([]byte, error) {
	for end := range len(name) + 1 {
		if end < len(name) && name[end] != '/' {
			continue
		}
		info, err := root.Lstat(name[:end])
		if err != nil {
			return nil, err
		}
		if end < len(name) && !info.IsDir() || end == len(name) && !info.Mode().IsRegular() {
			return nil, errNotPlain
		}
	}
	return root.ReadFile(name)
}

// newPlan compares a folder with the files that it should hold. It changes nothing.
// The error may hold only warnings.
func newPlan(root *os.Root, files map[string][]byte) (*plan, error) {
	place := func(name string) fault.Place { return fault.File(path.Join(root.Name(), name)) }
	var errs []error
	found, err := newSurvey(root)
	damaged := errors.Is(err, errDamaged)
	if damaged {
		errs = append(errs, place(manifestName).Warnf("this list of the build's own files is damaged, so any file in doubt is left alone"))
	} else if err != nil {
		return nil, place(manifestName).Errorf("cannot use this: %v", fault.Reason(err))
	}
	ours, remember := found.ours, found.away(root)
	p := &plan{ours: ours, edited: map[string][]byte{}, manifest: manifest{Format: manifestFormat, Files: map[string]string{}}}

	kept := map[string]string{} // The keys are folded, since two records may spell one file in two ways.
	for name := range files {
		if _, isOurs := ours[name]; isOurs {
			kept[input.FoldPath(name)] = name
		}
	}
	for _, name := range slices.Sorted(maps.Keys(ours)) {
		if _, wanted := files[name]; wanted || sameFile(root, name, kept[input.FoldPath(name)]) {
			continue
		}
		if data, err := readPlain(root, name); err == nil {
			p.remove = append(p.remove, name)
			p.noteEdit(name, data)
		}
	}
	names := slices.Sorted(maps.Keys(files))
	hashes, _ := parallel.Each(names, 1, func(name string) (string, error) { return hash(files[name]), nil })
	for i, name := range names {
		p.manifest.Files[name] = hashes[i]
		if found.current[name] { // Most files are as a build left them, and need not be read again.
			if ours[name] != hashes[i] {
				p.replace = append(p.replace, name)
			}
			continue
		}
		data, err := readPlain(root, name)
		switch _, isOurs := ours[name]; {
		case forbidden(name):
			errs = append(errs, place(name).Errorf("this system cannot have a file of this name; rename its source"))
		case errors.Is(err, fs.ErrNotExist) || (!isOurs || err != nil) && p.makeWay(root, name):
			p.add = append(p.add, name)
		case err != nil:
			errs = append(errs, place(name).Errorf("cannot write this file: %v; move that aside", fault.Reason(err)))
		case bytes.Equal(data, files[name]) && (isOurs || found.adopts(name)):
		case !isOurs && (bytes.Equal(data, files[name]) || slices.Contains(extras, name)):
			delete(p.manifest.Files, name) // The site can use the file, but it stays the author's.
			remember[name] = authors
		case isOurs:
			p.noteEdit(name, data)
			p.replace = append(p.replace, name)
		case damaged:
			errs = append(errs, place(name).Errorf("this may not be the build's own file; restore %s, or delete this file", manifestName))
		default:
			errs = append(errs, place(name).Errorf("the build did not write this file, and will not overwrite it; move it, or choose another folder with -out"))
		}
	}
	recorded, _ := root.ReadFile(manifestName) // A manifest that cannot be read counts as different.
	p.recorded = bytes.Equal(recorded, p.manifest.bytes())
	maps.Copy(remember, p.manifest.Files)
	if err := p.keepCopy(root, manifest{Format: manifestFormat, Files: remember}); err != nil {
		errs = append(errs, place(lastBuild).Errorf("cannot keep a copy of the manifest here: %v; move that aside", fault.Reason(err)))
	}
	return p, errors.Join(errs...)
}

// keepCopy has a manifest written where Git leaves it alone, unless it is there already.
func (p *plan) keepCopy(root *os.Root, m manifest) error {
	p.private = map[string][]byte{}
	for name, want := range map[string][]byte{lastBuildIgnore: []byte("*\n"), lastBuildCopy: m.bytes()} {
		if data, err := readPlain(root, name); errors.Is(err, errNotPlain) {
			return err
		} else if !bytes.Equal(data, want) {
			p.private[name] = want
		}
	}
	return nil
}

// makeWay reports whether only stale files are in the way of a name, and has them removed first.
// That happens when a file becomes a folder or the reverse, or a name changes only in what [input.FoldPath] drops.
func (p *plan) makeWay(root *os.Root, name string) bool {
	var inTheWay []string
	for _, stale := range slices.Concat(p.remove, p.removeFirst) {
		old, next := input.FoldPath(stale)+"/", input.FoldPath(name)+"/"
		if old == next && sameFile(root, stale, name) || old != next && (strings.HasPrefix(old, next) || strings.HasPrefix(next, old)) {
			inTheWay = append(inTheWay, stale)
		}
	}
	var folders []string // A kill may have left these empty.
	if info, err := root.Lstat(name); err == nil && info.IsDir() {
		err := fs.WalkDir(root.FS(), name, func(file string, entry fs.DirEntry, err error) error {
			if err == nil && entry.IsDir() {
				folders = slices.Insert(folders, 0, file)
			} else if !slices.Contains(inTheWay, file) {
				return errNotPlain
			}
			return nil
		})
		if err != nil {
			return false
		}
	}
	p.remove = slices.DeleteFunc(p.remove, func(stale string) bool { return slices.Contains(inTheWay, stale) })
	for _, stale := range append(inTheWay, folders...) {
		if !slices.Contains(p.removeFirst, stale) {
			p.removeFirst = append(p.removeFirst, stale)
		}
	}
	return len(inTheWay)+len(folders) > 0
}

func sameFile(root *os.Root, a, b string) bool {
	first, errA := root.Lstat(a)
	second, errB := root.Lstat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// changed lists the published files that the plan would write or remove.
func (p *plan) changed() []string {
	names := slices.Concat(p.add, p.replace, p.remove, p.removeFirst)
	if !p.recorded {
		names = append(names, manifestName)
	}
	slices.Sort(names)
	return names
}
