package figure

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/engine"
)

// mostRecord is the most bytes of piles and moves that a page carries for one game.
const mostRecord = 1_000_000

// mostListed is the most consecutive piles that are given one by one.
const mostListed = 8

// gameData is the GameData type of static/js/record.js. Piles are strings, since JSON's numbers would round them.
type gameData struct {
	Sizes  []string `json:"sizes,omitempty"`
	Run    run      `json:"run,omitzero"`
	Factor int      `json:"factor"`
	Moves  string   `json:"moves,omitempty"`
}

// A run is piles that count up by one.
type run struct {
	First string `json:"first"`
	Count int    `json:"count"`
}

func isRun(pos engine.Position) bool { return pos.Len() > mostListed && sample.Consecutive(pos) }

// SharedPiles writes piles for an address that starts a game.
func SharedPiles(pos engine.Position) string { return strings.ReplaceAll(pilesText(pos), ", ", "+") }

// pilesText writes piles as a reader would type them, and as Piles.write does in static/js/piles.js.
func pilesText(pos engine.Position) string {
	if isRun(pos) {
		return fmt.Sprintf("%v..%v", pos.Pile(0), pos.Pile(pos.Len()-1))
	}
	return strings.ReplaceAll(pos.String(), ",", ", ")
}

func positionData(pos engine.Position) gameData {
	data := gameData{Factor: pos.Factor()}
	if isRun(pos) {
		data.Run = run{pos.Pile(0).String(), pos.Len()}
		return data
	}
	for _, pile := range pos.Piles() {
		data.Sizes = append(data.Sizes, pile.String())
	}
	return data
}

// movesData packs a game for the browser to replay, unless it is too heavy. Doubling gives most
// amounts a long tail of binary zeros, and counting those keeps the puzzle's moves to a few bytes each.
func movesData(game *sample.Game) (data gameData, fits bool) {
	data = positionData(game.Start())
	moves := make([]string, game.Len())
	size := len(data.Run.First)
	for _, pile := range data.Sizes {
		size += len(pile) + len(`"",`)
	}
	for i := 0; i < len(moves) && size <= mostRecord; i++ {
		move := game.Move(i)
		moves[i] = strconv.Itoa(move.Pile)
		switch twos := move.Take.TrailingZeroBits(); {
		case game.Points[i+1].Exploded:
		case twos > 16:
			moves[i] += fmt.Sprintf(":%v:%d", new(big.Int).Rsh(move.Take, twos), twos)
		default:
			moves[i] += ":" + move.Take.String()
		}
		size += len(moves[i]) + 1
	}
	data.Moves = strings.Join(moves, " ")
	return data, size <= mostRecord
}
