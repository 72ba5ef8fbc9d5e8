// Build makes the illustrated solution of Explosive Nim, or any site written in the same way.
// Run it with -h for its commands, and see docs/guide.md for how to use them.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

const usage = `Usage:
  build [-src DIR] [-out DIR] [-base-url URL] [-quiet]
                      build the site
  build -check        write nothing, and fail if the output is out of date
  build serve [-src DIR] [-addr 127.0.0.1:8080]
                      preview the site, rebuilding on every save
  build changes [-src DIR] [-out DIR] [-base-url URL]
                      write nothing, and print the passages and files that a build would change
  build trace FILE    play one game file, and print its moves as CSV
  build init DIR      write the built-in content and a Pages workflow there, to edit
  build version

  -src DIR       the folder that holds content/, and perhaps templates/ and static/ (default .)
  -out DIR       where to write the site (default: public, in the source folder)
  -base-url URL  where the site will be published, for canonical links, previews and the sitemap
  -quiet         print only faults, warnings and notices
  -addr ADDRESS  where to serve the preview; port 0 picks a free one

A build keeps formulas and pictures in your cache folder. Set EXPLOSIVE_NIM_CACHE to another (its full path), or to off.
The exit status is 1 for a fault in the content or the output folder, and 2 for wrong usage.
`

var commands = map[string]func(args []string) error{
	"serve":   serveCommand,
	"changes": changesCommand,
	"trace":   traceCommand,
	"init":    initCommand,
	"version": versionCommand,
	"help":    func([]string) error { return flag.ErrHelp },
}

// A usageError is a mistake on the command line.
type usageError struct{ error }

// errFailed ends a command whose faults have been printed.
var errFailed = errors.New("failed")

func main() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		collectSeldom()
	}
	os.Exit(run(os.Args[1:]))
}

// collectSeldom trades some memory for time, since a build makes much short-lived garbage and keeps little.
func collectSeldom() {
	debug.SetMemoryLimit(700 << 20)
	// Go counts a small heap as 4 MB, so the first collection waits for 200 MB, which a rebuild seldom reaches.
	debug.SetGCPercent(5000)
	// That collection finds this object unused, and so sets the pace for the later ones.
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, 300)
}

func run(args []string) (status int) {
	command := buildCommand
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		name := args[0]
		if command, args = commands[name], args[1:]; command == nil {
			command = func([]string) error {
				return usageError{fault.Unknown("command", name, slices.Collect(maps.Keys(commands)))}
			}
		}
	}
	err := command(args)
	switch _, misused := errors.AsType[usageError](err); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(usage)
	case misused:
		fmt.Fprintf(os.Stderr, "build: %v\nRun build -h to see the commands.\n", err)
		return 2
	case err == errFailed || report(err, "") != nil:
		return 1
	}
	return 0
}

// report prints faults and warnings about files in dir, and returns errFailed if there was a fault.
func report(err error, dir string) error {
	fmt.Fprint(os.Stderr, fault.Report(err, dir))
	if fault.Fatal(err) {
		return errFailed
	}
	return nil
}

// parse reads flags, and then the one argument that is described, or none if that is "".
func parse(flags *flag.FlagSet, args []string, argument string) error {
	wanted := 0
	if argument != "" {
		wanted = 1
	}
	flags.SetOutput(io.Discard)
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return err
	case err != nil:
		return usageError{err}
	case argument != "" && flags.Arg(0) == "":
		return usageError{fmt.Errorf("%s needs a %s", flags.Name(), argument)}
	case flags.NArg() > wanted:
		return usageError{fmt.Errorf("unexpected “%s”; a command comes first, and then its flags", flags.Arg(wanted))}
	}
	return nil
}

func newFlags(command string) *flag.FlagSet { return flag.NewFlagSet(command, flag.ContinueOnError) }
