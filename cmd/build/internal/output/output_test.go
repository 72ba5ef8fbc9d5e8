package output

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

type tree map[string]string

func (t tree) files() map[string][]byte {
	files := map[string][]byte{}
	for name, text := range t {
		files[name] = []byte(text)
	}
	return files
}

func (t tree) with(other tree) tree {
	both := maps.Clone(t)
	maps.Copy(both, other)
	return both
}

var (
	oldSite = tree{"index.html": "old", "same.css": "same", "games/gone.html": "gone", "notes": "a file", "pics/a.png": "a"}
	newSite = tree{"index.html": "new", "same.css": "same", "more/new.html": "new", "notes/a.html": "a folder", "pics": "a file"}
	theirs  = tree{"CNAME": "example.com", ".git/HEAD": "ref", "games/mine.txt": "mine"}
)

func put(t *testing.T, folder string, files tree) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

func mustWrite(t *testing.T, folder string, site tree) {
	t.Helper()
	if _, err := Write(folder, site.files(), t.TempDir()); err != nil {
		t.Fatal(err)
	}
}

// published returns a folder with the old site and some files of its owner's.
func published(t *testing.T) string {
	folder := t.TempDir()
	mustWrite(t, folder, oldSite)
	put(t, folder, theirs)
	return folder
}

func holds(t *testing.T, folder string, want tree) {
	t.Helper()
	got := tree{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && name != manifestName && name != lastBuildIgnore && name != lastBuildCopy {
			var data []byte
			data, err = os.ReadFile(filepath.Join(folder, name))
			got[name] = string(data)
		}
		return err
	})
	if err != nil || !maps.Equal(got, want) {
		t.Fatalf("the folder holds %v, want %v (%v)", got, want, err)
	}
}

func TestOnlyChangedFilesAreTouched(t *testing.T) {
	folder := published(t)
	same, then := filepath.Join(folder, "same.css"), time.Unix(1e9, 0)
	if err := os.Chtimes(same, then, then); err != nil {
		t.Fatal(err)
	}
	mustWrite(t, folder, newSite)
	holds(t, folder, newSite.with(theirs))
	if info, err := os.Stat(same); err != nil || !info.ModTime().Equal(then) {
		t.Errorf("an unchanged file was rewritten (%v)", err)
	}
	if stale, err := Stale(folder, newSite.files()); len(stale) > 0 || err != nil {
		t.Errorf("stale: %v, %v", stale, err)
	}
}

// A failing disk does so many operations. Then either it is full, or the process is dead.
type failing struct {
	*os.Root
	left *int
	dead bool
}

func (d failing) fails(needsSpace bool) bool {
	if !needsSpace && !d.dead {
		return false
	}
	*d.left--
	return *d.left < 0
}

func (d failing) try(needsSpace bool, operation func() error) error {
	if d.fails(needsSpace) {
		return syscall.ENOSPC
	}
	return operation()
}

func (d failing) WriteFile(name string, data []byte, perm fs.FileMode) error {
	if d.fails(true) {
		return errors.Join(syscall.ENOSPC, d.Root.WriteFile(name, data[:len(data)/2], perm))
	}
	return d.Root.WriteFile(name, data, perm)
}

func (d failing) MkdirAll(name string, perm fs.FileMode) error {
	return d.try(name == staging, func() error { return d.Root.MkdirAll(name, perm) })
}

func (d failing) Rename(from, to string) error {
	return d.try(false, func() error { return d.Root.Rename(from, to) })
}

func (d failing) Remove(name string) error {
	return d.try(false, func() error { return d.Root.Remove(name) })
}

func (d failing) RemoveAll(name string) error {
	return d.try(false, func() error { return d.Root.RemoveAll(name) })
}

// atEveryStep fails a build at its first operation, then at its second, and so on until one gets through.
func atEveryStep(t *testing.T, dead bool, after func(folder string)) {
	for steps := 0; ; steps++ {
		folder, left := published(t), steps
		if _, err := write(folder, newSite.files(), t.TempDir(), func(root *os.Root) disk { return failing{root, &left, dead} }); err == nil {
			if steps < 5 {
				t.Fatalf("only %d steps could fail", steps)
			}
			return
		}
		after(folder)
	}
}

func TestAFullDiskLeavesTheOldSiteWhole(t *testing.T) {
	atEveryStep(t, false, func(folder string) {
		holds(t, folder, oldSite.with(theirs))
		if stale, err := Stale(folder, oldSite.files()); len(stale) > 0 || err != nil {
			t.Fatalf("stale: %v, %v", stale, err)
		}
	})
}

func TestTheNextBuildRepairsAKill(t *testing.T) {
	for _, next := range []tree{oldSite, newSite, {"index.html": "third", "more/new.html": "third"}} {
		atEveryStep(t, true, func(folder string) {
			mustWrite(t, folder, next)
			holds(t, folder, next.with(theirs))
		})
	}
}

func TestBuildsDoNotInterleave(t *testing.T) {
	folder := t.TempDir()
	site := func(build string) tree {
		site := tree{"only-" + build: build}
		for page := range 30 {
			site[fmt.Sprint("page", page)] = build
		}
		return site
	}
	var builds sync.WaitGroup
	for build := range 8 {
		builds.Go(func() {
			if _, err := Write(folder, site(fmt.Sprint(build)).files(), t.TempDir()); err != nil {
				t.Error(err)
			}
		})
	}
	builds.Wait()
	last, _ := os.ReadFile(filepath.Join(folder, "page0"))
	holds(t, folder, site(string(last)))
}

func TestADamagedManifestDeletesAndOverwritesNothing(t *testing.T) {
	outside := hash([]byte("outside"))
	for _, damage := range []string{
		"", "<<<<<<< HEAD", `{"format": 1}`, `{"format": 1, "files": {"notes": 7}}`,
		`{"format": 1, "files": {"../outside": "` + outside + `"}}`,
		`{"format": 1, "files": {".git/HEAD": "` + hash([]byte("ref")) + `"}}`,
	} {
		parent := t.TempDir()
		folder := filepath.Join(parent, "public")
		put(t, parent, tree{"outside": "outside"})
		put(t, folder, oldSite.with(theirs).with(tree{manifestName: damage}))
		if _, err := Write(folder, tree{"index.html": "new"}.files(), t.TempDir()); !fault.Fatal(err) {
			t.Errorf("%q: overwrote a file that may not be ours", damage)
		}
		if _, err := Write(folder, tree{"index.html": "old"}.files(), t.TempDir()); fault.Fatal(err) || !strings.Contains(fmt.Sprint(err), "damaged") {
			t.Errorf("%q: %v", damage, err)
		}
		holds(t, folder, oldSite.with(theirs))
		if _, err := os.Stat(filepath.Join(parent, "outside")); err != nil {
			t.Error(err)
		}
	}
}

// Folders that were written in format 1 must stay readable in every later release.
func TestManifestFormat1(t *testing.T) {
	folder := t.TempDir()
	const sumOfOld = "cba06b5736faf67e54b07b561eae94395e774c517a7d910a54369e1263ccfbd4"
	put(t, folder, tree{"a": "old", "b": "old", "c": "theirs", ".manifest.json": `{"format": 1,
		"files": {"a": "` + sumOfOld + `"}, "pending": {"b": "` + sumOfOld + `", "c": "` + sumOfOld + `"}}`})
	mustWrite(t, folder, tree{"d": "new"})
	holds(t, folder, tree{"c": "theirs", "d": "new"})

	put(t, folder, tree{manifestName: `{"format": 2}`})
	if _, err := Write(folder, nil, t.TempDir()); !strings.Contains(fmt.Sprint(err), "newer release") {
		t.Errorf("got %v", err)
	}
}

func TestEditsAreCopiedOutBeforeTheyAreReplacedOrRemoved(t *testing.T) {
	folder, edits := published(t), t.TempDir()
	want := tree{".gitignore": "*\n"}
	for _, words := range []string{"my words", "second thoughts"} {
		mustWrite(t, folder, oldSite)
		put(t, folder, tree{"games/gone.html": words, "index.html": words})
		if stale, _ := Stale(folder, newSite.files()); !slices.Contains(stale, "games/gone.html") {
			t.Errorf("only %v are out of date", stale)
		}
		mark := hash([]byte(words))[:8]
		if _, err := Write(folder, newSite.files(), edits); fault.Fatal(err) || strings.Count(fmt.Sprint(err), mark) != 2 {
			t.Errorf("want two warnings that name the copies, got %v", err)
		}
		want = want.with(tree{"games/gone." + mark + ".html": words, "index." + mark + ".html": words})
		holds(t, folder, newSite.with(theirs))
		holds(t, edits, want)
	}
}

func TestAnEditThatCannotBeCopiedStopsTheBuild(t *testing.T) {
	folder, mine := published(t), tree{"index.html": "my words"}
	put(t, folder, mine)
	if _, err := Write(folder, newSite.files(), filepath.Join(folder, "CNAME")); !fault.Fatal(err) {
		t.Errorf("want a refusal, got %v", err)
	}
	holds(t, folder, oldSite.with(theirs).with(mine))
}

func TestAnOwnersFileIsNeverAdopted(t *testing.T) {
	folder, mine := published(t), tree{".nojekyll": "\n"}
	put(t, folder, mine)
	mustWrite(t, folder, oldSite.with(tree{"CNAME": theirs["CNAME"], ".nojekyll": ""}))
	mustWrite(t, folder, oldSite)
	holds(t, folder, oldSite.with(theirs).with(mine))
}

func TestLinksInTheFolderAreNotFollowed(t *testing.T) {
	folder, elsewhere := published(t), t.TempDir()
	if err := os.Symlink(elsewhere, filepath.Join(folder, "more")); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	if _, err := Write(folder, newSite.files(), t.TempDir()); !fault.Fatal(err) {
		t.Error("wrote through a link")
	}
	holds(t, elsewhere, tree{})
	holds(t, folder, oldSite.with(theirs))
}
