package output

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	manifestName   = ".manifest.json"
	manifestFormat = 1
)

// A manifest records which files in the folder are the build's own, each with its SHA-256.
type manifest struct {
	Format int               `json:"format"`
	Files  map[string]string `json:"files"`
	// Pending holds the files that a build was about to put in place. If the build was killed,
	// each is ours only if it has this very hash.
	Pending map[string]string `json:"pending,omitempty"`
}

func hash(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

func (m manifest) bytes() []byte {
	data, _ := json.MarshalIndent(m, "", " ") // maps of strings always marshal
	return append(data, '\n')
}

var (
	errDamaged = errors.New("it is damaged")
	errNewer   = errors.New("a newer release of the generator wrote it; build with that release, or choose another folder with -out")
)

// readManifest returns the files that are ours. A folder without a manifest has none.
func readManifest(root *os.Root) (map[string]string, error) {
	data, err := root.ReadFile(manifestName)
	if errors.Is(err, fs.ErrNotExist) {
		return map[string]string{}, nil
	} else if err != nil {
		return nil, err
	}
	var m manifest
	err = json.Unmarshal(data, &m)
	if m.Format > manifestFormat {
		return nil, errNewer
	}
	names := slices.Concat(slices.Collect(maps.Keys(m.Files)), slices.Collect(maps.Keys(m.Pending)))
	if err != nil || m.Format != manifestFormat || m.Files == nil || slices.ContainsFunc(names, forbidden) {
		return map[string]string{}, errDamaged
	}
	for name, sum := range m.Pending {
		if data, err := readPlain(root, name); err == nil && hash(data) == sum {
			m.Files[name] = sum
		}
	}
	return m.Files, nil
}

// forbidden reports whether a name is one that no build writes: outside the folder, or hidden.
func forbidden(name string) bool {
	_, err := filepath.Localize(name)
	return err != nil || name != ".nojekyll" && strings.Contains("/"+name, "/.")
}
