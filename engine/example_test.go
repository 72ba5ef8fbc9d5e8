package engine_test

import (
	"fmt"
	"math/big"

	"github.com/explosive-nim/explosive-nim/engine"
)

// The puzzle itself: Alpha always empties the largest pile, and Beta plays perfectly.
func Example() {
	piles := make([]int, 2015)
	for i := range piles {
		piles[i] = i + 1
	}
	game := engine.NewGame(engine.Of(piles...))
	if err := game.PlayOut(engine.Largest, engine.Perfect(), 10_000); err != nil {
		fmt.Println(err)
	}
	if winner, finished := game.Winner(); finished {
		fmt.Println(winner, "wins after", game.Len(), "moves")
	}
	// Output: Beta wins after 3776 moves
}

func ExamplePosition_Play() {
	pos := engine.Of(1, 2, 3)
	for range 3 {
		next, err := pos.Play(engine.Move{Pile: 1, Take: big.NewInt(1)})
		if err != nil {
			fmt.Println(err)
			break
		}
		fmt.Println(pos, "→", next, " M:", pos.Measure(), "→", next.Measure())
		pos = next
	}
	// Output:
	// 1,2,3 → 1,1,3  M: 48 → 40
	// 1,1,3 → 2,0,6  M: 40 → 32
	// illegal move: the pile holds only 0
}

func ExamplePosition_WinningMoves() {
	pos := engine.Of(3, 4, 5)
	moves, _ := pos.WinningMoves()
	fmt.Println("nim-sum", pos.NimSum())
	for _, move := range moves {
		fmt.Println("take", move.Take, "from pile", move.Pile)
	}
	// Output:
	// nim-sum 2
	// take 2 from pile 0
}

func ExamplePosition_Longest() {
	fmt.Println(engine.Of(1, 2, 3).Longest())
	// Output: 17
}

func ExampleGame_Turns() {
	game := engine.NewGame(engine.Of(3, 4, 5))
	if err := game.PlayOut(engine.Perfect(), engine.Largest, 3); err != nil {
		fmt.Println(err)
	}
	for turn := range game.Turns() {
		fmt.Println(turn.Number, turn.Player, turn.After, turn.Exploded())
	}
	// Output:
	// 1 Alpha 1,4,5 false
	// 2 Beta 2,8,0 true
	// 3 Alpha 2,2,0 false
}

// When explosions triple, 1,2,3,4 is lost although its nim-sum is 4.
func ExampleSolver() {
	tripling := engine.NewSolver(3, 1_000_000)
	fmt.Println(tripling.MoverWins(1, 2, 3, 4))

	doubling := engine.NewSolver(engine.Doubling, 1_000_000)
	fmt.Println(doubling.Grundy(2, 4))
	// Output:
	// false <nil>
	// 3 <nil>
}
