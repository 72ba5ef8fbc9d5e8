package site

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// The files behind “Save on this device”. A service worker answers only for its own folder, so they are at the top.
const (
	workerPath   = "saved-site.js"
	savedPath    = "saved-site.json"
	manifestPath = "saved-site.webmanifest"
)

// deviceFiles returns the worker and the web app manifest.
func deviceFiles(site view) map[string][]byte {
	icon := func(name, sizes string) map[string]string {
		return map[string]string{"src": site.name("static/"+name) + site.assets.Version(name), "sizes": sizes}
	}
	manifest, _ := json.MarshalIndent(map[string]any{ // Strings cannot fail.
		"name": site.Site.Title, "lang": site.Site.Language, "start_url": ".", "display": "standalone", // Safari makes a Home Screen app for no lesser mode.
		"icons": []any{icon("favicon.svg", "any"), icon("icon.png", "512x512")},
	}, "", " ")
	return map[string][]byte{workerPath: site.assets.Bytes("js/worker.js"), manifestPath: append(manifest, '\n')}
}

// unsaved are the files that hosts keep to themselves, like hidden ones, and the one-file copy,
// which would double a saved site's size, and be fetched again after every edit.
var unsaved = []string{"CNAME", "_headers", "_redirects", source.OfflinePath}

// listForSaving gives each file's SHA-256, by which the worker knows that it has saved one whole build.
func listForSaving(files map[string][]byte) []byte {
	digests := map[string]string{}
	for name, data := range files {
		if !strings.HasPrefix(path.Base(name), ".") && !slices.Contains(unsaved, name) {
			digests[name] = fmt.Sprintf("%x", sha256.Sum256(data))
		}
	}
	list, _ := json.MarshalIndent(digests, "", "") // Strings cannot fail, and the keys come sorted.
	return append(list, '\n')
}
