package memo

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// worked asks for a result in a run of its own, and reports whether the work had to be done.
func worked(t *testing.T, folder, key string) (did bool) {
	t.Helper()
	defer Open(folder)()
	result, err := Keep(key, func() (string, error) {
		did = true
		return "the result of " + key, nil
	})
	if result != "the result of "+key || err != nil {
		t.Fatalf("got %q, %v", result, err)
	}
	return did
}

func eachFile(t *testing.T, folder, pattern string, do func(name string) error) {
	t.Helper()
	names, _ := fs.Glob(os.DirFS(folder), pattern)
	if len(names) == 0 {
		t.Fatalf("no file is %s", pattern)
	}
	for _, name := range names {
		if err := do(filepath.Join(folder, name)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAResultIsKeptByItsKeyOnlyWhileAFolderIsOpen(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "not", "yet")
	if !worked(t, folder, "a") || worked(t, folder, "a") || !worked(t, folder, "b") {
		t.Error("a should be worked once, and b once")
	}
	if result, _ := Keep("a", func() (string, error) { return "afresh", nil }); result != "afresh" {
		t.Errorf("with no folder open, got %q", result)
	}
}

func TestEachExecutableHasItsOwnResults(t *testing.T) {
	folder := t.TempDir()
	for i, run := range []struct{ program, want string }{{"one", "0"}, {"other", "1"}, {"one", "0"}, {"", "3"}, {"", "4"}} {
		done := openFor(run.program, folder)
		if got, _ := Keep("a", func() (string, error) { return fmt.Sprint(i), nil }); got != run.want {
			t.Errorf("run %d, of %q, got the result of run %s", i, run.program, got)
		}
		done()
	}
}

func TestTheBuildIDIsTheOneThatGoGives(t *testing.T) {
	name, _ := os.Executable()
	want, err := exec.Command("go", "tool", "buildid", name).Output()
	if got := buildID(); err != nil || got != strings.TrimSpace(string(want)) {
		t.Errorf("got %q; want %q, %v", got, want, err)
	}
}

func TestAFailureIsNotKept(t *testing.T) {
	folder, failure := t.TempDir(), errors.New("failure")
	done := Open(folder)
	_, err := Keep("a", func() (string, error) { return "half", failure })
	done()
	if err != failure || !worked(t, folder, "a") {
		t.Errorf("got %v, or kept it", err)
	}
}

func TestDamageIsMended(t *testing.T) {
	for name, damage := range map[string]func(string) error{
		"removed": os.Remove,
		"emptied": func(name string) error { return os.Truncate(name, 0) },
		"grown":   func(name string) error { return os.Truncate(name, 1000) },
		"altered": func(name string) error {
			data, _ := os.ReadFile(name)
			data[5] ^= 1
			return os.WriteFile(name, data, 0o666)
		},
	} {
		for _, pattern := range []string{"*/*-a", "*/*-d"} { // the index, and the results
			folder := t.TempDir()
			worked(t, folder, "a")
			eachFile(t, folder, pattern, damage)
			if !worked(t, folder, "a") || worked(t, folder, "a") {
				t.Errorf("with %s %s, the work should be done once more", pattern, name)
			}
		}
	}
}

// Permissions would not stop root, so things of the wrong kind are put in the way.
func TestAnUnwritableFolderOnlyCostsTime(t *testing.T) {
	folder := t.TempDir()
	worked(t, folder, "a")
	eachFile(t, folder, "*/*", func(name string) error { return errors.Join(os.Remove(name), os.MkdirAll(name+"/full", 0o777)) })
	for _, folder := range []string{folder, filepath.Join(folder, "trim.txt"), filepath.Join(folder, "trim.txt", "below")} {
		for range 2 {
			if !worked(t, folder, "a") {
				t.Errorf("%s kept a result", folder)
			}
		}
	}
}

func TestWhatIsNotUsedIsTrimmed(t *testing.T) {
	folder, lastWeek := t.TempDir(), time.Now().AddDate(0, 0, -7)
	worked(t, folder, "used")
	worked(t, folder, "unused")
	eachFile(t, folder, "*/*", func(name string) error { return os.Chtimes(name, lastWeek, lastWeek) })
	eachFile(t, folder, "trim.txt", os.Remove) // which says that it was trimmed today
	worked(t, folder, "used")
	if worked(t, folder, "used") || !worked(t, folder, "unused") {
		t.Error("only the unused result should have gone")
	}
}
