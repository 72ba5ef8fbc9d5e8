// Package preview serves a site from memory while its author edits it. It rebuilds on every save,
// and tells open pages to reload, or to show what is wrong over the last good site.
package preview

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/parallel"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site"
)

// prefix puts the site under a path, as GitHub Pages does, so that a link which assumes the root breaks here too.
const prefix = "/preview/"

// patience is how long a build may take before pages say that it is under way.
const patience = 400 * time.Millisecond

// A Server previews one source folder.
type Server struct {
	Folder string // This folder is watched.
	Name   string // Faults call the folder by this name.
	Build  func(context.Context, *site.Builder) (*site.Site, error)
	Out    io.Writer // It gets the address, and a line for each build.
	Faults io.Writer

	mu      sync.Mutex
	state   state
	changed chan struct{} // It is closed when the state changes.
}

// A state is what the last build left. Pages get its exported fields.
type state struct {
	Version  string `json:"version"` // It changes with each good build.
	Faults   string `json:"faults"`
	Building bool   `json:"building"` // A build has lasted long enough for the author to wonder.
	files    map[string][]byte
	origins  site.Origins
}

// Loopback reports whether a host name means this computer and no other.
func Loopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

// Serve builds, serves and rebuilds until ctx is done.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	defer listener.Close()
	saves, err := watch(ctx, s.Folder)
	if err != nil {
		return fmt.Errorf("cannot watch %s for changes: %w", s.Name, err)
	}
	s.changed = make(chan struct{})
	address := "http://" + listener.Addr().String() + prefix
	server := &http.Server{Handler: s.handler(), ReadHeaderTimeout: 10 * time.Second}
	defer server.Close()

	stopped := make(chan error, 1)
	go func() { // A long build must not delay Ctrl-C.
		builder := &site.Builder{BaseURL: strings.TrimSuffix(address, "/"), Drafts: true}
		s.rebuild(ctx, builder, saves)
		fmt.Fprintf(s.Out, "Previewing at %s\nPress Ctrl-C to stop.\n", address)
		go func() { stopped <- server.Serve(listener) }()
		for range saves {
			s.rebuild(ctx, builder, saves)
		}
	}()
	select {
	case <-ctx.Done():
		return nil
	case err := <-stopped:
		return err
	}
}

// rebuild builds the sources as they are now, starting again whenever a save overtakes it.
func (s *Server) rebuild(ctx context.Context, builder *site.Builder, saves <-chan struct{}) {
	slow := time.NewTimer(patience)
	defer slow.Stop()
	var began time.Time
	var built *site.Site
	var err error
	for overtaken := true; overtaken; {
		began = time.Now()
		attempt, abandon := context.WithCancel(ctx)
		finished := make(chan struct{})
		go func() {
			defer close(finished)
			if failure := parallel.Try(func() { built, err = s.Build(attempt, builder) }); failure != nil {
				built, err = nil, fmt.Errorf("the generator has a bug, which your last edit met; undo that to carry on, and please report this:\n%w", failure)
			}
		}()
		overtaken = s.await(finished, saves, slow.C)
		abandon()
		<-finished
		if ctx.Err() != nil {
			return
		}
	}
	report := fault.Report(err, s.Name)
	fmt.Fprint(s.Faults, report)
	s.announce(func(now *state) {
		if built == nil {
			now.Faults, now.Building = report, false
		} else {
			*now = state{Version: fmt.Sprint(os.Getpid(), "-", began.UnixNano()), files: built.Files, origins: built.Origins}
		}
	})
	if built != nil {
		fmt.Fprintf(s.Out, "Built in %d ms.\n", time.Since(began).Milliseconds())
	}
	go runtime.GC() // Collecting now, while the author reads, spares the next build.
}

// await waits for a build, and reports whether a save came first. Such a build may have read half
// of that save, and showing it would lose the reader's place.
func (s *Server) await(finished, saves <-chan struct{}, slow <-chan time.Time) (overtaken bool) {
	for {
		select {
		case <-saves:
			return true
		case <-finished:
			return len(saves) > 0
		case <-slow:
			fmt.Fprintln(s.Out, "Building…")
			s.announce(func(now *state) { now.Building = true })
		}
	}
}

// announce changes the state, and tells the open pages.
func (s *Server) announce(change func(*state)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.state)
	close(s.changed)
	s.changed = make(chan struct{})
}

func (s *Server) current() (state, <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state, s.changed
}
