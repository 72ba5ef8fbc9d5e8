package engine

// MoverWinsMisere reports whether the player to move wins if taking the last stone loses.
//
// With a factor of 2 or more, that rule changes the winner only for a lone stone and for the empty
// board: a last pile that an explosion made holds at least two stones, and wins either way. In plain
// Nim it changes the winner whenever no pile holds more than one stone.
// Like [Position.MoverWins], it may return [ErrBudget].
func (pos Position) MoverWinsMisere() (bool, error) {
	wins, err := pos.MoverWins()
	singles := pos.n.IsInt64() && pos.n.Int64() == int64(pos.p)
	if singles && (pos.p <= 1 || pos.Factor() == 1) {
		return !wins, err
	}
	return wins, err
}
