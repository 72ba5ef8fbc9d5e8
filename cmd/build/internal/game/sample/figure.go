package sample

import (
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// figureName stands for a game that has no file, in messages.
const figureName = "this figure's game"

// ReadFigure reads the game that a figure gives among its own keys.
func ReadFigure(root input.Node, keys map[string]input.Node) (*File, error) {
	at := root.Place().InFile()
	f := &File{Source: at.Source, Name: figureName, ID: ID{at.Source.Name, at.Offset}, root: root, keys: keys}
	return f, f.readPlay(nil)
}

func (f *File) inFigure() bool { return f.ID.offset > 0 }

// detached returns a copy of the setup that does not refer to its page, so that editing the page does not play the game again.
// The browser tells games apart by name, so the name comes from the digest.
func (s Setup) detached() Setup {
	name := "figure/" + s.digest()[:12]
	plain := func(f *File) *File {
		if f.inFigure() {
			f, _ = read(text{name, figureName, f.Listing()}) // Its faults are known already.
		}
		return f
	}
	return Setup{plain(s.File), plain(s.Piles)}
}

// Place returns where a key's value is typed, or the game as a whole if it is not.
func (f *File) Place(key string) fault.Place {
	if f.keys[key].Given() {
		return f.keys[key].Place()
	} else if f.inFigure() {
		return f.root.Place()
	}
	return fault.File(f.Source.Name)
}
