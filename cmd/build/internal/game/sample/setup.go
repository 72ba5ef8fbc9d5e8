package sample

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// sharedPiles is how a game takes another's piles.
var sharedPiles = regexp.MustCompile(`(?i)^=\s*(\S+)\.piles$`)

// readPilesFrom reads piles that start with =.
func readPilesFrom(node input.Node, text string) (string, error) {
	parts := sharedPiles.FindStringSubmatch(text)
	if parts == nil {
		return "", node.Errorf("after = comes another game's starting piles and nothing else, as in =puzzle.piles")
	}
	return parts[1], nil
}

// A Setup is a game file, and the file whose piles it starts from: itself, unless it takes another's.
type Setup struct{ File, Piles *File }

// Uses reports whether a change to a file could change the game.
func (s Setup) Uses(f *File) bool { return s.File.ID == f.ID || s.Piles.ID == f.ID }

// digest returns a hash of every key that decides the play.
func (s Setup) digest() string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(s.File.Listing()+"\n"+s.Piles.Listing())))
}

// setup finds the piles of a file among the games that it may take them from.
func (f *File) setup(all []*File) (Setup, error) {
	chain := []*File{f}
	for last := f; last.pilesFrom != ""; last = chain[len(chain)-1] {
		next, err := find(all, last.pilesFrom)
		switch {
		case err != nil:
			return Setup{}, last.keys["piles"].Place().Locate(err)
		case next.Source.Name == f.Source.Name:
			return Setup{}, f.keys["piles"].Errorf("these piles go round in a circle (%s, %s); write them out in one of those games",
				strings.Join(names(chain), ", "), f.Name)
		case slices.Contains(chain, next):
			return Setup{}, fault.ErrReported // The games in that circle report it.
		}
		chain = append(chain, next)
	}
	return Setup{f, chain[len(chain)-1]}, nil
}

func names(files []*File) (names []string) {
	for _, file := range files {
		names = append(names, file.Name)
	}
	return names
}

// PilesFrom returns the name of the game whose piles the file takes, or "".
func (f *File) PilesFrom() string { return f.pilesFrom }
