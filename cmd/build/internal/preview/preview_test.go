package preview

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/parallel"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site"
)

func TestPreviewFollowsEditors(t *testing.T) {
	source := filepath.Join(t.TempDir(), "site")
	must := func(errs ...error) {
		t.Helper()
		if err := errors.Join(errs...); err != nil {
			t.Fatal(err)
		}
	}
	at := func(name string) string { return filepath.Join(source, "content", name) }
	save := func(name, text string) error {
		return errors.Join(os.MkdirAll(filepath.Dir(at(name)), 0o777), os.WriteFile(at(name), []byte(text), 0o666))
	}
	must(save("index.md", "[broken](gone.md)"))

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(err)
	server := &Server{Folder: source, Out: io.Discard, Faults: io.Discard, Build: func(ctx context.Context, b *site.Builder) (*site.Site, error) {
		return b.Build(ctx, os.DirFS(source))
	}}
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- server.Serve(ctx, listener) }()

	// eventually waits for a page to have a status and some words.
	eventually := func(path string, status int, words string) {
		t.Helper()
		for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
			response, err := http.Get("http://" + listener.Addr().String() + path)
			must(err)
			body, _ := io.ReadAll(response.Body)
			response.Body.Close()
			if response.StatusCode == status && strings.Contains(string(body), words) {
				return
			} else if time.Now().After(deadline) {
				t.Fatalf("%s: %s, without %q", path, response.Status, words)
			}
		}
	}
	eventually("/", http.StatusServiceUnavailable, "reload.js")

	must(save(".index.md.swp", "renamed"), os.Rename(at(".index.md.swp"), at("index.md")))
	eventually("/preview/", http.StatusOK, "renamed")
	must(save("index.md", "first"), save("index.md", "second"))
	eventually("/preview/index.html", http.StatusOK, "second")
	must(save("new/deep/page.md", "fresh"))
	eventually("/preview/new/deep/page", http.StatusOK, "fresh")
	must(save("idea.md", "---\ndraft: true\n---\nunready"), save("index.md", "[see the draft](idea.md)"))
	eventually("/preview/idea.html", http.StatusOK, "unready")
	eventually("/preview/", http.StatusOK, `<a href="idea.html">see the draft`)
	must(save("new/deep/page.md", "edited"))
	eventually("/preview/new/deep/page.html", http.StatusOK, "edited")
	must(os.RemoveAll(at("")), save("index.md", "all new"))
	eventually("/preview/new/deep/page.html", http.StatusNotFound, "no page at this address")
	must(save("index.md", "and again"))
	eventually("/preview/", http.StatusOK, "and again")
	for _, gone := range []func() error{
		func() error { return os.RemoveAll(source) },
		func() error { return os.Rename(source, filepath.Join(t.TempDir(), "moved")) },
	} {
		must(gone())
		eventually("/preview/", http.StatusOK, "<h1>Home</h1>")
		must(save("index.md", "back"))
		eventually("/preview/", http.StatusOK, "back")
		must(save("index.md", "still watched"))
		eventually("/preview/", http.StatusOK, "still watched")
	}
	eventually("/index.html", http.StatusNotFound, "")

	request := httptest.NewRequest("GET", "http://example.com/preview/", nil)
	recorder := httptest.NewRecorder()
	if server.handler().ServeHTTP(recorder, request); recorder.Code != http.StatusForbidden {
		t.Errorf("another host name got %d", recorder.Code)
	}
	stop()
	must(<-stopped)
	if entries, _ := os.ReadDir(source); len(entries) != 1 {
		t.Errorf("the preview wrote something: %v", entries)
	}
}

// Each build here lasts until it is abandoned or let go, and tells what it read.
func TestASaveOvertakesABuildAndAChmodDoesNot(t *testing.T) {
	source := t.TempDir()
	page := filepath.Join(source, "content", "index.md")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err = errors.Join(err, os.Mkdir(filepath.Dir(page), 0o777), os.WriteFile(page, []byte("first"), 0o666)); err != nil {
		t.Fatal(err)
	}
	began, letGo := make(chan string, 100), make(chan struct{})
	server := &Server{Folder: source, Out: io.Discard, Faults: io.Discard, Build: func(ctx context.Context, _ *site.Builder) (*site.Site, error) {
		text, _ := os.ReadFile(page)
		began <- string(text)
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-letGo:
			return &site.Site{Files: map[string][]byte{"index.html": text}}, nil
		}
	}}
	go server.Serve(t.Context(), listener)
	<-began

	if err := os.Chmod(page, 0o600); err != nil {
		t.Fatal(err)
	}
	for now, changed := server.current(); !now.Building; now, changed = server.current() {
		<-changed
	}
	if len(began) > 0 {
		t.Error("a chmod started a build")
	}

	if err := os.WriteFile(page, []byte("second"), 0o666); err != nil {
		t.Fatal(err)
	}
	for <-began != "second" {
	}
	close(letGo)
	now, changed := server.current()
	for ; now.Building; now, changed = server.current() {
		<-changed
	}
	if got := string(now.files["index.html"]); got != "second" || now.Faults != "" {
		t.Errorf("the preview shows %q, with the faults %q", got, now.Faults)
	}
}

func TestAPanicShowsOverThePageAndThePreviewGoesOn(t *testing.T) {
	server := &Server{Out: io.Discard, Faults: io.Discard, changed: make(chan struct{})}
	server.Build = func(context.Context, *site.Builder) (*site.Site, error) {
		_, err := parallel.Each([]int{1}, 1, func(int) (int, error) { panic("on another goroutine") })
		return nil, err
	}
	server.rebuild(t.Context(), nil, nil)
	if now, _ := server.current(); !strings.Contains(now.Faults, "on another goroutine") || !strings.Contains(now.Faults, "preview_test.go") {
		t.Errorf("the overlay says %q", now.Faults)
	}
	server.Build = func(context.Context, *site.Builder) (*site.Site, error) { return new(site.Site), nil }
	server.rebuild(t.Context(), nil, nil)
	if now, _ := server.current(); now.Faults != "" {
		t.Errorf("after a good build, the overlay says %q", now.Faults)
	}
}
