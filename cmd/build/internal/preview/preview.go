// Package preview serves a site from memory while its author edits it. It rebuilds on every save,
// and tells open pages to reload, or to show what is wrong over the last good site.
package preview

import (
	"context"
	"errors"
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
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site"
)

// prefix puts the site under a path, as GitHub Pages does, so that a link which assumes the root breaks here too.
const prefix = "/preview/"

// A Server previews one source folder.
type Server struct {
	Source string // the folder to watch
	Build  func(*site.Builder) (*site.Site, error)
	Out    io.Writer // for the address, and a line for each build
	Faults io.Writer

	mu      sync.Mutex
	state   state
	changed chan struct{} // closed when state is replaced
}

// A state is what the last build left. Pages get its exported fields.
type state struct {
	Version string `json:"version"` // changes with each good build
	Faults  string `json:"faults"`
	files   map[string][]byte
}

// Listen opens an address for [Server.Serve], which must be on this computer's loopback.
func Listen(address string) (net.Listener, error) {
	host, port, _ := net.SplitHostPort(address)
	listener, err := net.Listen("tcp", address)
	if err == nil {
		return listener, nil
	}
	// Windows words it differently, and has a number of its own for it.
	if text := err.Error(); strings.Contains(text, "in use") || strings.Contains(text, "Only one usage") {
		return nil, fmt.Errorf("port %s is already in use, perhaps by another preview; stop that, or pick a free port with -addr %s", port, net.JoinHostPort(host, "0"))
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		err = failure.Err
	}
	return nil, fmt.Errorf("cannot serve at %s: %w", address, err)
}

// Loopback reports whether a host name means this computer and no other.
func Loopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

// Serve builds, serves and rebuilds until ctx is done.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	defer listener.Close()
	saves, err := watch(ctx, s.Source)
	if err != nil {
		return fmt.Errorf("cannot watch %s for changes: %w", s.Source, err)
	}
	s.changed = make(chan struct{})
	address := "http://" + listener.Addr().String() + prefix
	server := &http.Server{Handler: s.handler(), ReadHeaderTimeout: 10 * time.Second}
	defer server.Close()

	stopped := make(chan error, 1)
	go func() { // a long build must not delay Ctrl-C
		builder := &site.Builder{BaseURL: strings.TrimSuffix(address, "/")}
		s.rebuild(builder, nil)
		fmt.Fprintf(s.Out, "Previewing at %s\nPress Ctrl-C to stop.\n", address)
		go func() { stopped <- server.Serve(listener) }()
		for range saves {
			s.rebuild(builder, saves)
		}
	}()
	select {
	case <-ctx.Done():
		return nil
	case err := <-stopped:
		return err
	}
}

func (s *Server) rebuild(builder *site.Builder, saves <-chan struct{}) {
	began := time.Now()
	built, err := s.Build(builder)
	if len(saves) > 0 {
		return // this build may have read half a save, and showing it would lose the reader's place
	}
	report := fault.Report(err, s.Source)
	fmt.Fprint(s.Faults, report)

	s.mu.Lock()
	if built == nil {
		s.state.Faults = report
	} else {
		s.state = state{Version: fmt.Sprint(os.Getpid(), "-", began.UnixNano()), files: built.Files}
	}
	close(s.changed)
	s.changed = make(chan struct{})
	s.mu.Unlock()
	if built != nil {
		fmt.Fprintf(s.Out, "Built in %d ms.\n", time.Since(began).Milliseconds())
	}
	go runtime.GC() // while the author is looking, rather than during the next build
}

func (s *Server) current() (state, <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state, s.changed
}
