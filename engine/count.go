package engine

import (
	"iter"
	"math/big"
)

// A countList holds what a solver has counted. The counts outgrow an int, so a position's value is an index into them.
type countList[T any] struct {
	known  map[table]int
	counts []T
}

func (t *countList[T]) add(count T) int {
	t.counts = append(t.counts, count)
	return len(t.counts) - 1
}

// Games returns the number of different games from the position. A game is a sequence of choices of
// pile and amount, so equal piles offer different moves. The empty board has one game, of no moves.
func (s *Solver) Games(piles ...int) (*big.Int, error) {
	i, err := s.solve(piles, &s.games.known, func(t table, value lookup) int {
		if t == (table{}) {
			return s.games.add(one)
		}
		games := new(big.Int)
		for next := range s.choices(t) {
			rest := value(next)
			games.Add(games, s.games.counts[rest])
		}
		return s.games.add(games)
	})
	if err != nil {
		return nil, err
	}
	return new(big.Int).Set(s.games.counts[i]), nil
}

// GamesByLength returns the numbers of games that last 0, 1, 2, … moves, up to the longest.
// It costs more than [Solver.Games]: a look at a position takes a further step for each of its lengths.
func (s *Solver) GamesByLength(piles ...int) ([]*big.Int, error) {
	i, err := s.solve(piles, &s.lengths.known, func(t table, value lookup) int {
		if t == (table{}) {
			return s.lengths.add([]*big.Int{one})
		}
		games := []*big.Int{zero}
		for next := range s.choices(t) {
			rest := value(next)
			for length, count := range s.lengths.counts[rest] {
				if s.steps >= s.budget {
					panic(outOfBudget{})
				}
				s.steps++
				if length+1 == len(games) {
					games = append(games, new(big.Int))
				}
				games[length+1].Add(games[length+1], count)
			}
		}
		return s.lengths.add(games)
	})
	if err != nil {
		return nil, err
	}
	var games []*big.Int
	for _, count := range s.lengths.counts[i] {
		games = append(games, new(big.Int).Set(count))
	}
	return games, nil
}

// choices is like moves, but yields a position once for each move that leads there.
func (s *Solver) choices(t table) iter.Seq[table] {
	return func(yield func(table) bool) {
		for i, pile := range t {
			for left := range pile {
				if !yield(s.leave(t, i, left)) {
					return
				}
			}
		}
	}
}
