package main

import (
	"archive/zip"
	"cmp"
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"syscall"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/preview"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site"
)

func serveCommand(args []string) error {
	flags := newFlags("serve")
	src, address := flags.String("src", "", ""), flags.String("addr", "127.0.0.1:8080", "")
	if err := parse(flags, args, ""); err != nil {
		return err
	}
	host, port, err := net.SplitHostPort(*address)
	host = cmp.Or(host, "127.0.0.1")
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil || !preview.Loopback(host) {
		return usageError{fmt.Errorf("-addr takes a loopback address and a port, such as 127.0.0.1:8080, not “%s”", *address)}
	}
	dir := cmp.Or(*src, ".")
	first, err := findSource(*src, os.Stdout)
	if err != nil {
		return report(err, dir)
	}
	// The whole path outlasts the folder, even if that is the one that the command was run in.
	folder, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return fmt.Errorf("%w; stop any other preview, or pick a free port with -addr %s", err, net.JoinHostPort(host, "0"))
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	_, builtIn := first.(*zip.Reader)
	server := preview.Server{
		Folder: folder, Name: dir, Out: os.Stdout, Faults: os.Stderr,
		Build: func(ctx context.Context, builder *site.Builder) (*site.Site, error) {
			source, err := findSource(folder, io.Discard)
			if builtIn = builtIn && err != nil; builtIn { // Once content has appeared, it is a fault for it to go missing.
				source, err = first, nil
			}
			if err != nil {
				return nil, err
			}
			return build(ctx, builder, source, folder, false)
		},
	}
	return server.Serve(ctx, listener)
}
