package sample

import (
	"regexp"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// sharedPiles is how a game takes another's piles.
var sharedPiles = regexp.MustCompile(`(?i)^=\s*(\S+)\.piles$`)

// readLender reads piles that start with =.
func readLender(node input.Node, text string) (string, error) {
	parts := sharedPiles.FindStringSubmatch(text)
	if parts == nil {
		return "", node.Errorf("after = comes another game's starting piles and nothing else, as in =puzzle.piles")
	}
	return parts[1], nil
}

// A Deal is a game file, and the file whose piles it starts from: itself, unless it takes another's.
type Deal struct{ File, Piles *File }

// Uses reports whether a change to a file could change the game.
func (d Deal) Uses(f *File) bool { return d.File.ID == f.ID || d.Piles.ID == f.ID }

// deal finds the piles of a file among the games that it may take them from.
func (f *File) deal(all []*File) (Deal, error) {
	chain := []*File{f}
	for last := f; last.lender != ""; last = chain[len(chain)-1] {
		next, err := find(all, last.lender)
		switch {
		case err != nil:
			return Deal{}, last.keys["piles"].Place().Locate(err)
		case next.Source.Name == f.Source.Name:
			return Deal{}, f.keys["piles"].Errorf("these piles go round in a circle (%s, %s); write them out in one of those games",
				strings.Join(names(chain), ", "), f.Name)
		case slices.Contains(chain, next):
			return Deal{}, fault.ErrReported // by the games in that circle
		}
		chain = append(chain, next)
	}
	return Deal{f, chain[len(chain)-1]}, nil
}

func names(files []*File) (names []string) {
	for _, file := range files {
		names = append(names, file.Name)
	}
	return names
}

// Lender returns the name of the game whose piles the file takes, or "".
func (f *File) Lender() string { return f.lender }
