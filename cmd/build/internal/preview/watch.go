package preview

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// quiet is how long the files must rest before a build. One save is often several events.
const quiet = 3 * time.Millisecond

// lookout is how often the source folder itself is looked for. No event tells of its return.
const lookout = 250 * time.Millisecond

// watch signals after each burst of changes to the sources, until ctx is done.
// It watches folders and not files, because many editors save by renaming a new file over the old.
func watch(ctx context.Context, root string) (<-chan struct{}, error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	root = filepath.Clean(root)
	if err := watcher.Add(root); err != nil {
		watcher.Close()
		return nil, err
	}
	var seen map[string]bool // It holds real paths, which links may have put anywhere.
	var watched os.FileInfo
	replaced := func() bool {
		now, err := os.Stat(root)
		return err == nil && !(os.SameFile(now, watched) && slices.Contains(watcher.WatchList(), root))
	}
	addFolders := func() {
		watched, _ = os.Stat(root)
		_ = watcher.Add(root)
		seen = map[string]bool{}
		for _, folder := range source.Folders {
			addTree(watcher, filepath.Join(root, folder), seen)
		}
	}
	addFolders()

	saves := make(chan struct{}, 1) // Saves that nobody has heard of yet count as one.
	go func() {
		defer close(saves)
		defer watcher.Close()
		var rested <-chan time.Time
		looks := time.Tick(lookout)
		for {
			select {
			case <-ctx.Done():
				return
			case <-looks:
				if replaced() {
					rested = time.After(quiet)
				}
			case event := <-watcher.Events:
				name := filepath.Base(event.Name)
				beside := filepath.Dir(event.Name) == root && !slices.Contains(source.Folders, name)
				if real, err := filepath.EvalSymlinks(event.Name); err == nil && seen[real] {
					beside = false
				}
				if (!beside && !input.Ignored(name) || name == ".gitignore") && event.Op != fsnotify.Chmod {
					rested = time.After(quiet)
				}
			case <-watcher.Errors: // Events were lost, so anything may have changed.
				rested = time.After(quiet)
			case <-rested:
				addFolders()
				select {
				case saves <- struct{}{}:
				default:
				}
			}
		}
	}()
	return saves, nil
}

// addTree watches a folder and those in it, following links. What cannot be read, the build reports.
func addTree(watcher *fsnotify.Watcher, folder string, seen map[string]bool) {
	real, err := filepath.EvalSymlinks(folder)
	if err != nil || seen[real] {
		return
	}
	seen[real] = true
	if info, err := os.Stat(real); err == nil && !info.IsDir() {
		_ = watcher.Add(filepath.Dir(real)) // The link leads to a file elsewhere.
		return
	}
	_ = watcher.Add(folder)
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !entry.Type().IsRegular() && !input.Ignored(entry.Name()) {
			addTree(watcher, filepath.Join(folder, entry.Name()), seen)
		}
	}
}
