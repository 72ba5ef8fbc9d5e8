package sample

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/check"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
	"github.com/explosive-nim/explosive-nim/engine"
)

// A Game is a game file after it has been played. It is safe for concurrent reading.
type Game struct {
	*engine.Game
	*File

	Points     []Point // There is one for the start, and one for each move.
	PeakStones *big.Int
	PeakMove   int
	Digest     string       // Games that share it have the same start and the same moves.
	Replayed   check.Replay // So much was followed on plain piles, within that check's budget.

	players   [2]string         // These name the strategies of Alpha and Beta.
	work      *Work             // It is nil unless the game is being tried as an offer.
	landmarks []engine.Position // Every landmarkGap-th position is kept, so that At need not replay far.
}

const landmarkGap = 64

// A Point is what a plot needs of one position, as logarithms because the numbers outgrow float64.
type Point struct {
	LogMeasure, LogStones float64
	NonEmpty              int
	LogLeft               float64 // This is the logarithm of the stones that remain in the pile which the move took from.
	Exploded              bool    // The move that led here was an explosion.
}

var play = memo.Work(func(ctx context.Context, s Setup) (*Game, error) { return s.playOut(ctx, nil, nil) })

// Load reads and plays a game file that has piles of its own.
func Load(ctx context.Context, source *fault.Source) (*Game, error) {
	f, readErr := Read(source)
	game, err := play(ctx, Setup{f, f})
	return game, errors.Join(readErr, err, f.WarnUnfinished(game))
}

// playOut plays a game, and checks every move. If work is not nil the game is only being tried: it has that budget, and no checks.
// Show, if not nil, sees the start as a turn numbered 0 and then every move.
func (s Setup) playOut(ctx context.Context, work *Work, show func(engine.Turn) error) (*Game, error) {
	f := s.File
	if !f.playable || s.Piles.piles == nil {
		return nil, fault.ErrReported
	}
	g := &Game{Game: s.newGame(), File: f, work: work}
	record := func(turn engine.Turn) (err error) {
		if g.record(turn); show != nil {
			err = show(turn)
		}
		return cmp.Or(err, ctx.Err())
	}
	if err := record(engine.Turn{After: g.Start()}); err != nil {
		return nil, err
	}
	if err := g.play(record); err != nil {
		return nil, err
	}
	if work != nil {
		g.Replayed.Moves = g.Len()
		return g, nil
	}
	g.Digest = s.digest()
	replayed, err := memo.Keep("replay of "+g.Digest, func() (check.Replay, error) {
		return check.Game(ctx, s.Piles.piles, g.Game)
	})
	if err != nil {
		return nil, cmp.Or(ctx.Err(), fault.File(f.Source.Name).Locate(err))
	}
	g.Replayed = replayed
	return g, nil
}

// record keeps what pages will ask about a turn.
func (g *Game) record(turn engine.Turn) {
	pos := turn.After
	if turn.Number%landmarkGap == 0 {
		g.landmarks = append(g.landmarks, pos)
	}
	stones := pos.Stones()
	logStones := number.Log10(stones)
	logWeight := float64(pos.NonEmpty()) * math.Log10(float64(pos.Factor()))
	logLeft := number.Log10(pos.Pile(turn.Move.Pile))
	g.Points = append(g.Points, Point{logWeight + logStones, logStones, pos.NonEmpty(), logLeft, turn.Exploded()})
	if turn.Number == 0 || stones.Cmp(g.PeakStones) > 0 {
		g.PeakStones, g.PeakMove = stones, turn.Number
	}
}

// At returns the position after a number of moves, from 0 to g.Len().
func (g *Game) At(moves int) engine.Position {
	pos := g.landmarks[moves/landmarkGap]
	for i := moves - moves%landmarkGap; i < moves; i++ {
		pos, _ = pos.Play(g.Move(i)) // The move was legal the first time.
	}
	return pos
}

// Turn returns a move by its number, from 1 to g.Len().
func (g *Game) Turn(number int) engine.Turn {
	before := g.At(number - 1)
	move := g.Move(number - 1)
	after, _ := before.Play(move)
	return engine.Turn{Number: number, Player: engine.Player((number - 1) % 2), Move: move, Before: before, After: after}
}

// Explosions returns the number of piles that were emptied.
func (g *Game) Explosions() int { return g.Start().NonEmpty() - g.Position().NonEmpty() }

// Scripted returns the number of moves that the file dictates.
func (g *Game) Scripted() int { return len(g.opening) }

// Strategy says how a player chooses moves, as in "plays perfectly".
func (g *Game) Strategy(player engine.Player) string { return strategies[g.players[player]].words }

// Alike reports whether the two players have the same strategy.
func (g *Game) Alike() bool { return g.players[engine.Alpha] == g.players[engine.Beta] }

// Result says how the game came out, as in "Beta wins in 3,776 moves".
func (g *Game) Result() string {
	if winner, finished := g.Winner(); finished {
		return fmt.Sprintf("%v wins in %s", winner, number.Count(g.Len(), "move"))
	}
	return "unfinished after " + number.Count(g.Len(), "move")
}
