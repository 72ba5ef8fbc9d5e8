package sample

import (
	"errors"
	"fmt"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// Games are a site's game files, each with its game. That is nil if faults keep it from being played.
type Games struct {
	files []*File
	games []*Game
}

// NewGames pairs some files with their games.
func NewGames(files []*File, games []*Game) Games { return Games{files, games} }

// Played returns the games that could be played.
func (all Games) Played() []*Game {
	return slices.DeleteFunc(slices.Clone(all.games), func(game *Game) bool { return game == nil })
}

// Of returns the game in a file, or nil.
func (all Games) Of(file *File) *Game { return all.games[slices.Index(all.files, file)] }

// Find returns the game that a page means by a name.
func (all Games) Find(name string) (*Game, error) {
	i, err := find(all.files, name)
	if err != nil {
		return nil, err
	}
	if all.games[i] == nil {
		return nil, fault.ErrReported
	}
	return all.games[i], nil
}

// Value is the games' exact.Lookup.
func (all Games) Value(gameName, name string) (exact.Value, error) {
	game, err := all.Find(gameName)
	switch {
	case errors.Is(err, fault.ErrReported):
		return exact.Value{}, err
	case err != nil:
		known := slices.Contains(ValueNames(), input.Fold(valueName.FindStringSubmatch(name)[1]))
		return exact.Value{}, exact.Misnamed{Err: err, Stray: !known}
	}
	return game.Value(name)
}

// find picks a game file by its name, or failing that by its name in any letter case.
func find(files []*File, name string) (int, error) {
	var found []int
	for i, file := range files {
		if file.Name == name {
			found = append(found, i)
		}
	}
	for i, same := 0, found != nil; !same && i < len(files); i++ {
		if input.Fold(files[i].Name) == input.Fold(name) {
			found = append(found, i)
		}
	}
	switch {
	case len(files) == 0:
		return 0, fmt.Errorf("there is no game “%s”; create content/games/%[1]s.yaml", fault.Clip(name, 60))
	case len(found) == 0:
		return 0, fault.Unknown("game", name, names(files))
	case len(found) > 1:
		return 0, fmt.Errorf("“%s” may mean %s or %s; rename one of them", name, files[found[0]].Source.Name, files[found[1]].Source.Name)
	}
	return found[0], nil
}
