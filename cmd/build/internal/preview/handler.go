package preview

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"
)

//go:embed reload.js
var reloadScript []byte

// waitingPage stands in until there has been a good build. The faults appear over it.
const waitingPage = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,"><title>Not built yet</title><body></body></html>`

func (s *Server) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", http.RedirectHandler(prefix, http.StatusFound))
	mux.HandleFunc("GET "+prefix, s.serveFile)
	mux.HandleFunc("GET /events", s.serveEvents)
	mux.HandleFunc("GET /reload.js", func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, "reload.js", time.Time{}, bytes.NewReader(reloadScript))
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Another site could point its own name at this address to read drafts.
		if !Loopback((&url.URL{Host: r.Host}).Hostname()) {
			http.Error(w, "The preview answers only to localhost.", http.StatusForbidden)
			return
		}
		w.Header().Set("Cache-Control", "no-cache")
		mux.ServeHTTP(w, r)
	})
}

// serveFile finds a file as GitHub Pages does.
func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	now, _ := s.current()
	name := strings.TrimPrefix(r.URL.Path, prefix)
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	has := func(name string) bool { _, ok := now.files[name]; return ok }
	status := http.StatusOK
	switch {
	case has(name):
	case has(name + ".html"):
		name += ".html"
	case has(name + "/index.html"):
		http.Redirect(w, r, r.URL.EscapedPath()+"/", http.StatusFound)
		return
	default:
		name, status = "404.html", http.StatusNotFound
	}
	data := now.files[name]
	if now.files == nil {
		data, status = []byte(waitingPage), http.StatusServiceUnavailable
	}
	if path.Ext(name) != ".html" || name == "offline.html" { // The one-file copy is there to be saved, so it gets no script.
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
		return
	}
	end := bytes.LastIndex(data, []byte("</body>"))
	if end < 0 {
		end = len(data)
	}
	origins, _ := json.Marshal(now.origins[name]) // Strings always marshal.
	script := fmt.Appendf(nil, `<script defer src="/reload.js" data-version="%s" data-origins="%s"></script>`, now.Version, html.EscapeString(string(origins)))
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	w.Write(slices.Concat(data[:end], script, data[end:])) // A reader who has left needs no answer.
}

// serveEvents sends the state now, and again after each build.
func (s *Server) serveEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		now, changed := s.current()
		message, _ := json.Marshal(now) // Strings always marshal.
		fmt.Fprintf(w, "retry: 500\ndata: %s\n\n", message)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}
