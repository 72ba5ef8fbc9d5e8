// Package output writes a site to a folder without ever losing a file.
//
// The build knows its own files by a manifest in the folder, by a copy of that which Git leaves alone,
// and by the signature on each page; nothing else there is overwritten or removed. One of its own that
// has been edited is first copied out of the folder.
//
// Changed files are first written in full to a staging folder, so that a full disk leaves
// the old site whole. Then the manifest notes them as pending, and they are renamed into place, so
// that after a kill at any moment the next build knows which files are its own.
package output

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"os/signal"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/gofrs/flock"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

const staging = ".build-staging"

// A disk is the part of an os.Root that changes things. Tests give one that fails.
type disk interface {
	MkdirAll(name string, perm fs.FileMode) error
	WriteFile(name string, data []byte, perm fs.FileMode) error
	Rename(from, to string) error
	Remove(name string) error
	RemoveAll(name string) error
}

// Write brings a folder up to date with files, and returns the names of those that it changed.
// First it copies any that have been edited to the folder edits. The error may hold only warnings.
func Write(folder string, files map[string][]byte, edits string) ([]string, error) {
	return write(folder, files, edits, func(root *os.Root) disk { return root })
}

func write(folder string, files map[string][]byte, edits string, diskOf func(*os.Root) disk) ([]string, error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, fault.File(folder).Errorf("cannot make this folder: %v", fault.Reason(err))
	}
	return withPlan(folder, files, func(root *os.Root, p *plan) error {
		d := diskOf(root)
		defer d.RemoveAll(staging) // If this fails, the next build does it.
		if len(p.changed()) == 0 && len(p.private) == 0 {
			return nil
		}
		kept := p.keepEdits(folder, edits)
		if fault.Fatal(kept) {
			return kept
		}
		if err := p.stage(d, files); err != nil {
			return fault.File(folder).Errorf("cannot write here: %v; the site that was here is untouched", fault.Reason(err))
		}
		if err := p.commit(d); err != nil {
			return errors.Join(kept, fault.File(folder).Errorf("cannot put the new files in place: %v; build again to finish", fault.Reason(err)))
		}
		return kept
	})
}

// Stale returns the names of the files that Write would change. It writes nothing.
func Stale(folder string, files map[string][]byte) ([]string, error) {
	if _, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) {
		return slices.Sorted(maps.Keys(files)), nil
	}
	return withPlan(folder, files, func(*os.Root, *plan) error { return nil })
}

// withPlan locks a folder, plans its update, and calls act if the plan is sound.
func withPlan(folder string, files map[string][]byte, act func(*os.Root, *plan) error) ([]string, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, fault.File(folder).Errorf("cannot open this folder: %v", fault.Reason(err))
	}
	defer root.Close()
	lock := lockFor(folder)
	if err := lock.Lock(); err != nil {
		return nil, fault.File(folder).Errorf("cannot lock this folder against another build: %v", fault.Reason(err))
	}
	defer lock.Close()

	p, err := newPlan(root, files)
	if fault.Fatal(err) {
		return nil, err
	}
	return p.changed(), errors.Join(err, act(root, p))
}

// lockFor locks the folder itself, which leaves no file behind and ends with the process.
// Windows cannot lock a folder, so there a file among the temporary ones stands for it.
func lockFor(folder string) *flock.Flock {
	if runtime.GOOS == "windows" {
		return flock.New(filepath.Join(os.TempDir(), "explosive-nim-"+hash([]byte(strings.ToLower(input.RealPath(folder))))+".lock"))
	}
	return flock.New(folder, flock.SetFlag(os.O_RDONLY))
}

func staged(i int) string { return path.Join(staging, strconv.Itoa(i)) }

// writes lists the files to put in place. New names come first: only they can need more space.
func (p *plan) writes() []string { return slices.Concat(p.add, p.replace) }

// stage writes every new byte, touching nothing of the site.
func (p *plan) stage(d disk, files map[string][]byte) error {
	if err := d.RemoveAll(staging); err != nil {
		return err
	}
	if err := d.MkdirAll(staging, 0o777); err != nil {
		return err
	}
	during := manifest{Format: manifestFormat, Files: p.ours, Pending: map[string]string{}}
	for i, name := range p.writes() {
		during.Pending[name] = p.manifest.Files[name]
		if err := d.WriteFile(staged(i), files[name], 0o666); err != nil {
			return err
		}
	}
	for name, data := range p.private {
		if err := d.WriteFile(path.Join(staging, path.Base(name)), data, 0o666); err != nil {
			return err
		}
	}
	if err := d.WriteFile(path.Join(staging, "during"), during.bytes(), 0o666); err != nil {
		return err
	}
	return d.WriteFile(path.Join(staging, "after"), p.manifest.bytes(), 0o666)
}

// commit moves the staged files into place and removes the stale ones.
func (p *plan) commit(d disk) error {
	// This takes a moment, and half a site would contradict itself. So it is finished, even after Ctrl-C.
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer signal.Stop(interrupts)

	if err := d.Rename(path.Join(staging, "during"), manifestName); err != nil {
		return err
	}
	if err := removeFiles(d, p.removeFirst); err != nil {
		return err
	}
	for i, name := range p.writes() {
		if err := d.MkdirAll(path.Dir(name), 0o777); err != nil {
			return err
		}
		if err := d.Rename(staged(i), name); err != nil {
			return err
		}
	}
	if err := removeFiles(d, p.remove); err != nil {
		return err
	}
	if err := d.MkdirAll(lastBuild, 0o777); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(p.private)) { // This puts .gitignore first.
		if err := d.Rename(path.Join(staging, path.Base(name)), name); err != nil {
			return err
		}
	}
	return d.Rename(path.Join(staging, "after"), manifestName)
}

// removeFiles removes files, and the folders that this leaves empty.
func removeFiles(d disk, names []string) error {
	for _, name := range names {
		if err := d.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for folder := path.Dir(name); folder != "." && d.Remove(folder) == nil; {
			folder = path.Dir(folder)
		}
	}
	return nil
}
