package site

import (
	"cmp"
	"errors"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/claims"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// A link may name a game in its fragment, so that it follows the game's piles or leads to its page.
const (
	sharedGame = "piles=" // A play figure reads this one, as in #piles=3+4+5.
	namedGame  = "game="  // This one stands for a game's piles, as in #game=puzzle&first=opponent.
	gamePage   = "page="  // This one stands for a game's page, as in #page=this.
)

// gameIn returns the name of the game in a fragment, or "".
func gameIn(fragment string) string {
	for _, prefix := range []string{namedGame, gamePage} {
		if rest, ok := strings.CutPrefix(fragment, prefix); ok {
			name, _, _ := strings.Cut(rest, "&")
			return name
		}
	}
	return ""
}

// sharePiles turns a fragment that names a game into the one that a play figure reads.
func sharePiles(fragment string, page *claims.Page, at fault.Place) (string, error) {
	_, rest, _ := strings.Cut(fragment, "&")
	game, err := page.Game(gameIn(fragment), at)
	if err != nil {
		return "", err
	}
	return sharedGame + figure.SharedPiles(game.Start()) + "&" + cmp.Or(rest, "first=you"), nil
}

// pageOf returns the link to the page of a game that is named on some page.
func (x *index) pageOf(name string, from *claims.Page, at fault.Place) (source.Link, error) {
	file, err := from.GameFile(name, at)
	if err != nil {
		return source.Link{}, err
	}
	for _, page := range x.games {
		if page.Game == file {
			return source.Link{Target: page.Path}, nil
		}
	}
	if file.Draft {
		return source.Link{}, fault.ErrReported
	}
	return source.Link{}, errors.New("a game that is given in a figure has no page; move it to a file in content/games, or remove this link")
}
