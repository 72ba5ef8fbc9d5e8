package sample

import (
	"fmt"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// Games are a site's games, by the names of their files. One whose faults keep it from being played is nil.
type Games struct {
	files []string
	games []*Game
}

// NewGames pairs some files with their games.
func NewGames(files []string, games []*Game) Games { return Games{files, games} }

// Played returns the games that could be played.
func (all Games) Played() []*Game {
	return slices.DeleteFunc(slices.Clone(all.games), func(game *Game) bool { return game == nil })
}

// Of returns the game in a file, or nil.
func (all Games) Of(file string) *Game { return all.games[slices.Index(all.files, file)] }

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

// find picks a game file by its name, or failing that by its name in any letter case.
func find(files []string, name string) (int, error) {
	var names []string
	var found []int
	for i, file := range files {
		if names = append(names, Name(file)); names[i] == name {
			found = append(found, i)
		}
	}
	for i, exact := 0, found != nil; !exact && i < len(names); i++ {
		if input.Fold(names[i]) == input.Fold(name) {
			found = append(found, i)
		}
	}
	switch {
	case len(names) == 0:
		return 0, fmt.Errorf("there is no game “%s”; create content/games/%[1]s.yaml", fault.Clip(name, 60))
	case len(found) == 0:
		return 0, fault.Unknown("game", name, names)
	case len(found) > 1:
		return 0, fmt.Errorf("“%s” may mean %s or %s; rename one of them", name, files[found[0]], files[found[1]])
	}
	return found[0], nil
}
