package sample

import (
	"context"
	"fmt"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// Games are a site's game files. They play any setup that they are asked for, once.
type Games struct {
	ctx    context.Context
	files  []*File
	whatIf *whatIf // It is nil unless one of the files is being tried with a change.
}

// NewGames gives up playing once ctx is done.
func NewGames(ctx context.Context, files []*File) Games { return Games{ctx: ctx, files: files} }

// Play returns a setup's game, or nil if faults keep it from being played.
func (all Games) Play(s Setup) (*Game, error) {
	switch {
	case all.whatIf != nil && s.Uses(all.whatIf.change.File):
		return all.whatIf.play(all.ctx, s)
	case !s.File.inFigure() || !s.File.playable || s.Piles.piles == nil:
		return play(all.ctx, s)
	}
	if game, err := play(all.ctx, s.detached()); err == nil {
		return game, nil
	}
	return s.playOut(all.ctx, nil, nil) // It is played again as it was typed, so that its faults point into the page.
}

// Setup finds the piles of a game file.
func (all Games) Setup(file *File) (Setup, error) { return file.setup(all.files) }

// Of returns the game in a file, or nil.
func (all Games) Of(file *File) *Game {
	setup, err := all.Setup(file)
	if err != nil {
		return nil
	}
	game, _ := all.Play(setup) // Its page reports any fault.
	return game
}

// Played returns the games that could be played.
func (all Games) Played() (games []*Game) {
	for _, file := range all.files {
		if game := all.Of(file); game != nil {
			games = append(games, game)
		}
	}
	return games
}

// Named returns the files of a name, or failing that of the name in any letter case.
func (all Games) Named(name string) []*File { return named(all.files, name) }

func named(files []*File, name string) []*File {
	if same := slices.DeleteFunc(slices.Clone(files), func(f *File) bool { return f.Name != name }); len(same) > 0 {
		return same
	}
	return slices.DeleteFunc(slices.Clone(files), func(f *File) bool { return input.Fold(f.Name) != input.Fold(name) })
}

// Unknown returns the fault for a name that is neither a game file's nor one of some others.
func (all Games) Unknown(name string, others []string) error {
	if len(all.files)+len(others) == 0 {
		return fmt.Errorf("there is no game “%s”; create content/games/%[1]s.yaml", fault.Clip(name, 60))
	}
	return fault.Unknown("game", name, append(names(all.files), others...))
}

// Ambiguous returns the fault for a name that two games have.
func Ambiguous(name, first, second string) error {
	return fmt.Errorf("“%s” may mean %s or %s; rename one of them", name, first, second)
}

// find picks the one game file of a name.
func find(files []*File, name string) (*File, error) {
	switch found := named(files, name); len(found) {
	case 0:
		return nil, Games{files: files}.Unknown(name, nil)
	case 1:
		return found[0], nil
	default:
		return nil, Ambiguous(name, found[0].Source.Name, found[1].Source.Name)
	}
}
