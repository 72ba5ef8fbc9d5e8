package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/term"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

func traceCommand(args []string) error {
	flags := newFlags("trace")
	if err := parse(flags, args, "game file"); err != nil {
		return err
	}
	name := filepath.Clean(flags.Arg(0))
	source, err := readText(name)
	if err != nil {
		return err
	}
	if !term.IsTerminal(int(os.Stdout.Fd())) { // On a terminal, the rows show the progress.
		defer showProgress()()
	}
	return sample.Trace(source, func() []*sample.File { return gamesBeside(name) }, os.Stdout)
}

func readText(name string) (*fault.Source, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, input.Unreadable(name, err)
	}
	defer file.Close()
	return input.Read(name, file)
}

// gamesBeside reads the game files in the games folder that holds a file, or else in the file's own folder.
// Their faults matter only if their piles are asked for.
func gamesBeside(name string) (files []*sample.File) {
	root, nested := filepath.Dir(name), false
	for folder := root; folder != filepath.Dir(folder) && !nested; folder = filepath.Dir(folder) {
		if strings.EqualFold(filepath.Base(folder), "games") {
			root, nested = folder, true
		}
	}
	_ = filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch path = filepath.Clean(path); {
		case err != nil || path == root:
		case entry.IsDir() && (!nested || input.Ignored(entry.Name())):
			return fs.SkipDir
		case input.IsYAML(path) && !input.Ignored(entry.Name()):
			if source, err := readText(path); err == nil {
				file, _ := sample.Read(source)
				files = append(files, file)
			}
		}
		return nil
	})
	return files
}
