package sample

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/engine"
)

// Trace plays a game file and streams its exact moves to w as CSV.
// If it takes another game's piles, that is looked for among its neighbours.
func Trace(source *fault.Source, neighbours func() []*File, w io.Writer) error {
	out := bufio.NewWriterSize(w, 64<<10)
	f, readErr := Read(source)
	var others []*File
	if f.Borrows() {
		others = neighbours()
	}
	deal, err := f.Deal(others)
	if err != nil {
		return errors.Join(readErr, err)
	}
	if deal.Piles.piles == nil {
		_, lenderErr := Read(deal.Piles.Source)
		return errors.Join(readErr, lenderErr)
	}
	game, err := deal.watch(func(turn engine.Turn) error {
		if turn.Number == 0 {
			fmt.Fprint(out, "move,player,pile,take,exploded,p,n,nim_sum,measure\n0,,,,")
		} else {
			fmt.Fprintf(out, "%d,%v,%d,%v,%t", turn.Number, turn.Player, turn.Move.Pile+1, turn.Move.Take, turn.Exploded())
		}
		pos := turn.After
		_, err := fmt.Fprintf(out, ",%d,%v,%v,%v\n", pos.NonEmpty(), pos.Stones(), pos.NimSum(), pos.Measure())
		return err
	})
	if game == nil {
		return errors.Join(readErr, err)
	}
	return errors.Join(readErr, err, out.Flush())
}
