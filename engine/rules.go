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
	if err := pos.allow(move); err != nil {
		return pos, err
	}
	next := pos.without(move.Pile, move.Take)
	if next.Pile(move.Pile).Sign() == 0 {
		// An explosion: one pile fewer, and the rest grow.
		next.p--
		next = next.multiplied()
	}
	return next, nil
}

func (pos Position) allow(move Move) error {
	switch {
	case move.Pile < 0 || move.Pile >= pos.Len():
		return fmt.Errorf("%w: there is no such pile", ErrIllegalMove)
	case move.Take == nil || move.Take.Sign() < 1:
		return fmt.Errorf("%w: a move takes at least one stone", ErrIllegalMove)
	case move.Take.Cmp(pos.Pile(move.Pile)) > 0:
		return fmt.Errorf("%w: the pile holds only %v", ErrIllegalMove, pos.Pile(move.Pile))
	}
	return nil
}
