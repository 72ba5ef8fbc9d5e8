package engine

import (
	"errors"
	"fmt"
	"iter"
	"math/big"
)

// A Player is Alpha, who moves first, or Beta.
type Player int

// The two players.
const (
	Alpha Player = iota
	Beta
)

// Other returns the player's opponent.
func (p Player) Other() Player { return 1 - p }

// String returns "Alpha" or "Beta".
func (p Player) String() string {
	if p == Alpha {
		return "Alpha"
	}
	return "Beta"
}

// A Turn is a move in its place in a game.
type Turn struct {
	Number        int // counted from 1
	Player        Player
	Move          Move
	Before, After Position
}

// Exploded reports whether the move emptied its pile.
func (t Turn) Exploded() bool { return t.After.p < t.Before.p }

// A Game is a starting position and the moves made from it so far. It keeps the moves and not the
// positions between them, which would take far more memory. Make one with [NewGame];
// the zero Game has no board, so it has no moves and no winner, and refuses to be played.
type Game struct {
	start, now Position
	moves      []kept
}

// A kept move takes odd·2^twos stones. Doubling gives most amounts a long tail of binary zeros,
// which this does not store.
type kept struct {
	pile int
	odd  big.Int
	twos uint
}

// NewGame returns a game with Alpha to move from start.
func NewGame(start Position) *Game { return &Game{start: start, now: start} }

// Start returns the position before the first move.
func (g *Game) Start() Position { return g.start }

// Position returns the position after the last move.
func (g *Game) Position() Position { return g.now }

// Len returns the number of moves made.
func (g *Game) Len() int { return len(g.moves) }

// Move returns a move that has been made, counted from 0. It panics if there is no such move.
func (g *Game) Move(i int) Move {
	move := &g.moves[i]
	return Move{move.pile, new(big.Int).Lsh(&move.odd, move.twos)}
}

// ToMove returns the player whose turn it is.
func (g *Game) ToMove() Player { return Player(len(g.moves) % 2) }

// Winner returns the player who took the last stone, and false if the game is unfinished.
// On a board that starts empty, Alpha cannot move and Beta has won.
func (g *Game) Winner() (Player, bool) { return g.ToMove().Other(), g.now.made() && g.now.Over() }

var errNoBoard = errors.New("the game has no board; make it with NewGame, from a position that New or Of made")

// Play makes a move for the player whose turn it is. An illegal move leaves the game as it was.
func (g *Game) Play(move Move) (Turn, error) {
	turn, err := g.play(move)
	if err == nil {
		turn.Move.Take = new(big.Int).Set(move.Take)
	}
	return turn, err
}

// play is Play for those who drop the turn, and so need not pay for a copy of its Take.
func (g *Game) play(move Move) (Turn, error) {
	if !g.now.made() {
		return Turn{}, fmt.Errorf("%w: %w", ErrIllegalMove, errNoBoard)
	}
	next, err := g.now.Play(move)
	if err != nil {
		return Turn{}, err
	}
	turn := Turn{len(g.moves) + 1, g.ToMove(), move, g.now, next}
	g.now, g.moves = next, append(g.moves, kept{pile: move.Pile, twos: move.Take.TrailingZeroBits()})
	last := &g.moves[len(g.moves)-1]
	last.odd.Rsh(move.Take, last.twos)
	return turn, nil
}

// PlayOut lets two strategies play on until the game is over or has maxMoves moves in all.
// A strategy may be nil only if its turn never comes.
func (g *Game) PlayOut(alpha, beta Strategy, maxMoves int) error {
	if !g.now.made() {
		return errNoBoard
	}
	strategies := [...]Strategy{Alpha: alpha, Beta: beta}
	for !g.now.Over() && g.Len() < maxMoves {
		strategy := strategies[g.ToMove()]
		if strategy == nil {
			return fmt.Errorf("%v is to make move %d, but has a nil strategy", g.ToMove(), g.Len()+1)
		}
		move, err := strategy(g.now)
		if err != nil {
			return err
		}
		if _, err := g.play(move); err != nil {
			return err
		}
	}
	return nil
}

// Turns replays the game from its start.
func (g *Game) Turns() iter.Seq[Turn] {
	return func(yield func(Turn) bool) {
		before := g.start
		for i := range g.moves {
			move := g.Move(i)
			after, _ := before.Play(move) // it was legal the first time
			if !yield(Turn{i + 1, Player(i % 2), move, before, after}) {
				return
			}
			before = after
		}
	}
}
