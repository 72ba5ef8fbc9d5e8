package engine

import (
	"math/big"
	"slices"
	"testing"
)

func BenchmarkPuzzle(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		game := NewGame(Of(upTo(2015)...))
		if err := game.PlayOut(Largest, Perfect(), 10_000); err != nil || game.Len() != 3776 {
			b.Fatal(game.Len(), err)
		}
	}
}

// BenchmarkPuzzlePlainly plays the same game on a slice of piles, doubling each at each explosion.
// Like the engine, it makes a new position for each move and leaves the old one as it was.
func BenchmarkPuzzlePlainly(b *testing.B) {
	benchmarkPlainly(b, func(piles []*big.Int, move Move) []*big.Int {
		piles = slices.Clone(piles)
		piles[move.Pile] = new(big.Int).Sub(piles[move.Pile], move.Take)
		if piles[move.Pile].Sign() == 0 {
			for i, pile := range piles {
				if pile.Sign() > 0 {
					piles[i] = new(big.Int).Lsh(pile, 1)
				}
			}
		}
		return piles
	})
}

// BenchmarkPuzzleInPlace doubles the piles where they lie, which is quicker but destroys each position.
func BenchmarkPuzzleInPlace(b *testing.B) {
	benchmarkPlainly(b, func(piles []*big.Int, move Move) []*big.Int {
		playPlainly(piles, move, Doubling)
		return piles
	})
}

func benchmarkPlainly(b *testing.B, play func([]*big.Int, Move) []*big.Int) {
	b.ReportAllocs()
	for b.Loop() {
		piles, moves := Of(upTo(2015)...).Piles(), 0
		for ; ; moves++ {
			move := choosePlainly(piles, Player(moves%2))
			if move.Take.Sign() == 0 {
				break
			}
			piles = play(piles, move)
		}
		if moves != 3776 {
			b.Fatal(moves)
		}
	}
}

func choosePlainly(piles []*big.Int, player Player) Move {
	if player == Alpha {
		largest := 0
		for i, pile := range piles {
			if pile.Cmp(piles[largest]) > 0 {
				largest = i
			}
		}
		return Move{largest, new(big.Int).Set(piles[largest])}
	}
	s := new(big.Int)
	for _, pile := range piles {
		s.Xor(s, pile)
	}
	for i, pile := range piles {
		if pile.Bit(s.BitLen()-1) == 1 {
			return Move{i, s.Sub(pile, s.Xor(pile, s))}
		}
	}
	panic("Beta is lost")
}
