package engine

import (
	"math/big"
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
func BenchmarkPuzzlePlainly(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		piles, moves := Of(upTo(2015)...).Piles(), 0
		for ; ; moves++ {
			move := choosePlainly(piles, Player(moves%2))
			if move.Take.Sign() == 0 {
				break
			}
			playPlainly(piles, move, Doubling)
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
