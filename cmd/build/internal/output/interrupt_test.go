//go:build unix

package output

import (
	"os"
	"syscall"
	"testing"
	"time"
)

// An interrupting disk presses Ctrl-C at every file that it puts in place.
type interrupting struct{ *os.Root }

func (d interrupting) Rename(from, to string) error {
	if err := syscall.Kill(os.Getpid(), syscall.SIGINT); err != nil {
		return err
	}
	time.Sleep(10 * time.Millisecond) // The signal must arrive before the step is over.
	return d.Root.Rename(from, to)
}

func TestCtrlCWaitsUntilTheFilesAreInPlace(t *testing.T) {
	folder := published(t)
	if _, err := write(folder, newSite.files(), t.TempDir(), func(root *os.Root) disk { return interrupting{root} }); err != nil {
		t.Fatal(err)
	}
	holds(t, folder, newSite.with(theirs))
}
