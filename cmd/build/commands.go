package main

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strconv"
	"syscall"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/preview"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/starter"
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
	listener, err := preview.Listen(net.JoinHostPort(host, port))
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	_, builtIn := first.(*zip.Reader)
	server := preview.Server{
		Folder: folder, Name: dir, Out: os.Stdout, Faults: os.Stderr,
		Build: func(ctx context.Context, builder *site.Builder) (*site.Site, error) {
			source, err := findSource(folder, io.Discard)
			if builtIn = builtIn && err != nil; builtIn { // until content appears; after that, missing content is a fault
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

func initCommand(args []string) error {
	flags := newFlags("init")
	if err := parse(flags, args, "folder"); err != nil {
		return err
	}
	kept, err := starter.Write(flags.Arg(0))
	for _, name := range kept {
		fmt.Printf("Kept %s, which was already there.\n", name)
	}
	if len(kept) > 0 {
		fmt.Println("The new pages link to one another, so a build may ask you to mend links to those that were kept.")
	}
	if err != nil {
		return err
	}
	fmt.Printf("Edit the content in %s, and preview it with: build serve -src %[1]s\nTo publish, follow the steps at the top of %s.\n", flags.Arg(0), starter.Workflow)
	fmt.Println("The manual starts at docs/guide.md, in the generator's repository: the folder that you installed this command from.")
	return errors.Join(starter.CheckWorkflow(flags.Arg(0)), starter.CheckAttributes(flags.Arg(0)))
}

func versionCommand(args []string) error {
	if err := parse(newFlags("version"), args, ""); err != nil {
		return err
	}
	version := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		version = cmp.Or(info.Main.Version, version)
	}
	fmt.Println("explosive-nim build", version, runtime.Version())
	return nil
}
