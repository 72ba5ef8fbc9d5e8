// Package engine plays Explosive Nim exactly.
//
// Two players take turns. A move takes one or more stones from one pile, and whoever takes the
// last stone wins. A move that empties a pile explodes: every other pile is multiplied by the
// game's factor. The factor is 2 in the puzzle, and 1 gives plain Nim.
//
// A [Position] is an immutable value. It knows the rules ([Position.Play]), the measure that makes
// every game end ([Position.Measure]) and who wins ([Position.WinningMoves]). Piles may have any
// number of digits, and a move on thousands of them takes microseconds. Every *big.Int that
// enters or leaves the package is copied.
//
// A [Game] records the moves that two strategies make from a position. A [Solver] decides small
// positions by exhaustive search, and counts their games; it shares no rules with Position, so each
// can check the other.
//
// Piles are counted from 0 and keep their place when they are empty.
package engine
