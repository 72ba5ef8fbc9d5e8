package engine

import (
	"errors"
	"fmt"
	"math/big"
)

// A Move takes stones from one pile.
type Move struct {
	Pile int // counted from 0
	Take *big.Int
}

// ErrIllegalMove is wrapped by the error for any move that the rules forbid.
var ErrIllegalMove = errors.New("illegal move")

// Play returns the position after a move.
func (pos Position) Play(move Move) (Position, error) {
	size, err := pos.allow(move)
	if err != nil {
		return pos, err
	}
	empties := move.Take.Cmp(size) == 0
	next := pos.without(move.Pile, size, move.Take)
	if empties {
		next = next.exploded()
	}
	return next, nil
}

// allow returns the size of a move's pile, if the move is legal.
func (pos Position) allow(move Move) (*big.Int, error) {
	if move.Pile < 0 || move.Pile >= pos.Len() {
		return nil, fmt.Errorf("%w: there is no such pile", ErrIllegalMove)
	}
	size := pos.Pile(move.Pile)
	switch {
	case move.Take == nil || move.Take.Sign() < 1:
		return nil, fmt.Errorf("%w: a move takes at least one stone", ErrIllegalMove)
	case move.Take.Cmp(size) > 0:
		return nil, fmt.Errorf("%w: the pile holds only %v", ErrIllegalMove, size)
	}
	return size, nil
}
