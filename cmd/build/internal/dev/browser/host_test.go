package browser

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"
)

// A host serves a site as GitHub Pages does: under a folder, with another site at the root. It redirects
// a folder to its slash, serves ranges, and lets browsers keep each file for ten minutes.
type host struct {
	*httptest.Server
	folder string

	mu      sync.Mutex
	files   map[string][]byte
	trouble func(w http.ResponseWriter, r *http.Request) (answered bool)
}

func serve(t testing.TB, files map[string][]byte) *host { return serveUnder(t, "/nim/", files) }

func serveUnder(t testing.TB, folder string, files map[string][]byte) *host {
	h := &host{folder: folder, files: files}
	h.Server = httptest.NewServer(h)
	t.Cleanup(h.stop)
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	files, trouble := h.files, h.trouble
	h.mu.Unlock()
	if trouble != nil && trouble(w, r) {
		return
	}
	name, ours := strings.CutPrefix(r.URL.Path, h.folder)
	if !ours {
		fmt.Fprint(w, "Another site")
		return
	}
	if name != "" && !strings.HasSuffix(name, "/") && files[name+"/index.html"] != nil {
		http.Redirect(w, r, r.URL.Path+"/", http.StatusMovedPermanently)
		return
	}
	for _, name := range []string{name, path.Join(name, "index.html"), name + ".html"} {
		if files[name] != nil {
			w.Header().Set("Cache-Control", "max-age=600")
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(files[name]))
			return
		}
	}
	w.Header().Set("Content-Type", "text/html")
	w.WriteHeader(http.StatusNotFound)
	if files["404.html"] == nil {
		fmt.Fprint(w, `<link rel="icon" href="data:,">There is no site here.`)
	}
	w.Write(files["404.html"])
}

func (h *host) put(files map[string][]byte) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.files = files
}

func (h *host) meddle(trouble func(http.ResponseWriter, *http.Request) bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.trouble = trouble
}

// stall answers no request whose path ends so, until it is released.
func (h *host) stall(ending string) (release func()) { return h.stallOnly("", ending) }

// stallOnly is like stall, for requests whose Sec-Fetch-Dest starts so.
func (h *host) stallOnly(destination, ending string) (release func()) {
	return h.stallIf(func(r *http.Request) bool {
		return strings.HasPrefix(r.Header.Get("Sec-Fetch-Dest"), destination) && strings.HasSuffix(r.URL.Path, ending)
	})
}

func (h *host) stallIf(matches func(*http.Request) bool) (release func()) {
	released := make(chan struct{})
	h.meddle(func(_ http.ResponseWriter, r *http.Request) bool {
		if matches(r) {
			select {
			case <-released:
			case <-r.Context().Done():
			}
		}
		return false
	})
	return func() { close(released) }
}

func (h *host) stop() {
	h.Config.Close()
	h.Close()
}

// edition builds a site of two pages that say some words.
func edition(t *testing.T, words string) map[string][]byte {
	source := t.TempDir()
	page := &fstest.MapFile{Data: []byte("# Nim\n\n" + words)}
	if err := os.CopyFS(source, fstest.MapFS{"content/index.md": page, "content/a é+b.md": page}); err != nil {
		t.Fatal(err)
	}
	return publish(t, source).files
}
