package figure

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
	"github.com/explosive-nim/explosive-nim/engine"
)

// mostRecord is the most bytes of piles and moves that a page carries for one game.
const mostRecord = 1_000_000

// gameData is the GameData type of static/js/figures.js.
type gameData struct {
	Piles  string `json:"piles"`
	Factor int    `json:"factor"`
	Moves  string `json:"moves,omitempty"`
}

func positionData(pos engine.Position) gameData {
	if pos.Len() > 8 && sample.Consecutive(pos) {
		return gameData{Piles: fmt.Sprintf("%v..%v", pos.Pile(0), pos.Pile(pos.Len()-1)), Factor: pos.Factor()}
	}
	return gameData{Piles: strings.ReplaceAll(pos.String(), ",", ", "), Factor: pos.Factor()}
}

// movesData packs a game for the browser to replay, unless it is too heavy. Doubling gives most
// amounts a long tail of binary zeros, and counting those keeps the puzzle's moves to a few bytes each.
func movesData(game *sample.Game) (data gameData, fits bool) {
	data = positionData(game.Start())
	moves := make([]string, game.Len())
	size := len(data.Piles)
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
