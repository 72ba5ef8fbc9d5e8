package output

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/parallel"
)

// Git rewinds and merges the manifest, so the build keeps its own copy in a folder that Git ignores.
const (
	lastBuild       = ".last-build"
	lastBuildIgnore = lastBuild + "/.gitignore"
	lastBuildCopy   = lastBuild + "/manifest.json"

	authors = ""       // In that copy, this stands in for the hash of a file that the site needs but the author put there.
	edited  = "edited" // This stands in for the hash of a page that no longer matches its signature.
)

// A survey tells the build's files in a folder from the author's.
type survey struct {
	listed, remembered record // The manifest lists files, and the last build's copy remembers them.

	ours    map[string]string // Each of the build's files has its present hash here, unless it is edited or missing.
	current map[string]bool   // These files of ours are there, and are as a build recorded them.
	lost    bool              // A build has been here whose manifest is gone.
}

// newSurvey returns a survey even if the error is errDamaged.
func newSurvey(root *os.Root) (*survey, error) {
	listed, err := readManifest(root, manifestName)
	if err != nil && !errors.Is(err, errDamaged) {
		return nil, err
	}
	remembered, _ := readManifest(root, lastBuildCopy) // It may be missing, as it is in a fresh clone.
	s := &survey{listed: listed, remembered: remembered, ours: map[string]string{}, current: map[string]bool{}, lost: err != nil}
	for name, digests := range listed {
		s.ours[name] = digests[0]
	}
	names := slices.Concat(slices.Collect(maps.Keys(listed)), slices.Collect(maps.Keys(remembered)), pagesIn(root))
	var examining sync.Mutex
	_, _ = parallel.Each(slices.Compact(slices.Sorted(slices.Values(names))), 1, func(name string) (any, error) {
		data, err := readPlain(root, name)
		if err == nil { // What cannot be read is left alone.
			now := hash(data)
			examining.Lock()
			defer examining.Unlock()
			s.examine(name, data, now)
		}
		return nil, nil
	})
	return s, err
}

// examine decides whether a file is the build's. Now is the hash of its data.
func (s *survey) examine(name string, data []byte, now string) {
	recorded := func(digest string) bool {
		return slices.Contains(s.listed[name], digest) || slices.Contains(s.remembered[name], digest)
	}
	if recorded(now) { // Nearly every file is as a build recorded it.
		s.ours[name], s.current[name] = now, true
		return
	}
	for _, version := range beforeCheckout(data) {
		known := recorded(hash(version))
		if _, intact := signature(name, version); known || intact {
			s.ours[name], s.lost = now, s.lost || !known
			return
		}
	}
	// The file has changed, so only a signature shows that it is ours: on another branch, the author may have a file of this name.
	if signed, _ := signature(name, data); signed {
		s.ours[name] = edited
	}
}

// adopts reports whether a file is ours for no better reason than that it is just what the site needs.
func (s *survey) adopts(name string) bool {
	return s.lost && !slices.Contains(s.remembered[name], authors)
}

// away returns the files that went together with their lines in the manifest, as on a switch of branches.
// A merge may bring one back without its line.
func (s *survey) away(root *os.Root) map[string]string {
	away := map[string]string{}
	for name, digests := range s.remembered {
		if _, err := root.Lstat(name); errors.Is(err, fs.ErrNotExist) && s.listed[name] == nil {
			away[name] = digests[0]
		}
	}
	return away
}

// pagesIn lists the files that could bear a signature.
func pagesIn(root *os.Root) []string {
	var pages []string
	_ = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".": // What cannot be read is left alone.
		case entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case path.Ext(name) == ".html" && !forbidden(name):
			pages = append(pages, name)
		}
		return nil
	})
	return pages
}
