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
	data, _ := json.MarshalIndent(m, "", " ") // Maps of strings always marshal.
	return append(data, '\n')
}

var (
	errDamaged = errors.New("it is damaged")
	errNewer   = errors.New("a newer release of the generator wrote it; build with that release, or choose another folder with -out")
)

// A record holds the hashes that each of the build's files may have: one, or after a conflict one from each side.
type record map[string][]string

// readManifest returns the files that a manifest lists. One that is missing or damaged lists none.
func readManifest(root *os.Root, file string) (record, error) {
	data, err := root.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	listed := record{}
	for _, side := range sides(data) {
		m, err := parseManifest(side)
		if err != nil {
			return nil, err
		}
		for name, digest := range m.Files {
			listed[name] = append(listed[name], digest)
		}
		for name, digest := range m.Pending {
			if data, err := readPlain(root, name); err == nil && hash(data) == digest {
				listed[name] = append(listed[name], digest)
			}
		}
	}
	return listed, nil
}

func parseManifest(data []byte) (manifest, error) {
	var m manifest
	err := json.Unmarshal(data, &m)
	if m.Format > manifestFormat {
		return m, errNewer
	}
	names := slices.Concat(slices.Collect(maps.Keys(m.Files)), slices.Collect(maps.Keys(m.Pending)))
	if err != nil || m.Format != manifestFormat || m.Files == nil || slices.ContainsFunc(names, forbidden) {
		return m, errDamaged
	}
	return m, nil
}

// forbidden reports whether a name is one that no build writes: outside the folder, or hidden.
func forbidden(name string) bool {
	_, err := filepath.Localize(name)
	return err != nil || name != ".nojekyll" && strings.Contains("/"+name, "/.")
}
