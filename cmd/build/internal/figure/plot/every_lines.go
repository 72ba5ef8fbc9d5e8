package plot

import (
	"cmp"
	"maps"
	"math"
	"math/big"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/reach"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/engine"
)

// A spot is a move's number and the height of M after it. A line joins spots.
type (
	spot struct{ move, level int }
	line []spot
)

// A segment is a move as the picture shows it: many games may share one.
type segment struct{ from, to spot }

// segments returns how many games use each segment, or nil if there are too many segments.
func segments(start engine.Position) map[segment]*big.Int {
	positions := reach.From(start, mostPositions, mostLevels)
	if positions == nil {
		return nil
	}
	endings := map[*reach.Position]*big.Int{positions[0]: big.NewInt(1)}
	for _, pos := range positions[1:] {
		for _, move := range pos.Moves {
			addProduct(endings, pos, endings[move.To], big.NewInt(int64(move.Ways)))
		}
	}
	used := map[segment]*big.Int{}
	openings := map[*reach.Position]*big.Int{positions[len(positions)-1]: big.NewInt(1)}
	for moves := 0; len(openings) > 0; moves++ {
		next := map[*reach.Position]*big.Int{}
		for pos, count := range openings {
			for _, move := range pos.Moves {
				ways := big.NewInt(int64(move.Ways))
				addProduct(next, move.To, count, ways)
				addProduct(used, segment{spot{moves, pos.Level}, spot{moves + 1, move.To.Level}}, ways.Mul(ways, count), endings[move.To])
			}
		}
		if openings = next; len(used) > mostSegments {
			return nil
		}
	}
	return used
}

func addProduct[K comparable](sums map[K]*big.Int, key K, a, b *big.Int) {
	product := new(big.Int).Mul(a, b)
	sums[key] = product.Add(product, cmp.Or(sums[key], new(big.Int)))
}

// banded sorts segments into bands, from the least used to the most. Each band down has a quarter of the games.
func banded(used map[segment]*big.Int) (bands [len(bandWidths)][]line) {
	ordered := slices.SortedFunc(maps.Keys(used), func(a, b segment) int {
		return cmp.Or(a.from.move-b.from.move, a.from.level-b.from.level, a.to.level-b.to.level)
	})
	most := 0
	for _, games := range used {
		most = max(most, games.BitLen())
	}
	var members [len(bands)][]segment
	for _, s := range ordered {
		band := max(0, len(bands)-1-(most-used[s].BitLen())/2)
		members[band] = append(members[band], s)
	}
	for band := range bands {
		bands[band] = trails(members[band])
	}
	return bands
}

// trails joins segments end to end, forwards or backwards, since lifting the pen takes markup.
func trails(segments []segment) (lines []line) {
	ends := map[spot][]spot{}
	for _, s := range segments {
		ends[s.from], ends[s.to] = append(ends[s.from], s.to), append(ends[s.to], s.from)
	}
	for _, s := range segments {
		for len(ends[s.from]) > 0 {
			trail := line{s.from}
			for at := s.from; len(ends[at]) > 0; {
				next := ends[at][0]
				ends[at], ends[next] = ends[at][1:], slices.DeleteFunc(ends[next], func(end spot) bool { return end == at })
				trail = append(trail, next)
				at = next
			}
			lines = append(lines, trail)
		}
	}
	return lines
}

// follow returns the line of a game in which both players have one strategy, as far as the picture goes.
func (e *Every) follow(strategy engine.Strategy) line {
	logMeasure := func(pos engine.Position) float64 {
		return number.Log10(pos.Stones()) + float64(pos.NonEmpty())*math.Log10(float64(pos.Factor()))
	}
	pos := e.Start
	top := logMeasure(e.Start)
	game := line{{0, e.levels}}
	for moves := 1; moves <= e.Moves && !pos.Over(); moves++ {
		move, _ := strategy(pos) // These strategies fail only when the game is over.
		pos, _ = pos.Play(move)
		if moves%e.Step == 0 || moves == e.Moves || pos.Over() {
			game = append(game, spot{moves, int(math.Round(float64(e.levels) * math.Pow(10, logMeasure(pos)-top)))})
		}
	}
	return game
}
