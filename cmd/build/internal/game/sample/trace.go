package sample

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/engine"
)

// Trace plays a game file and streams its exact moves to w as CSV.
// Any other game that it names is looked for among its neighbours.
func Trace(source *fault.Source, neighbours func() []*File, w io.Writer) error {
	out := bufio.NewWriterSize(w, 64<<10)
	f, readErr := Read(source)
	var others []*File
	if f.pilesFrom != "" || f.Expect != nil {
		others = neighbours()
	}
	setup, err := f.setup(others)
	if err != nil {
		return errors.Join(readErr, err)
	}
	if setup.Piles.piles == nil {
		_, lenderErr := Read(setup.Piles.Source)
		return errors.Join(readErr, lenderErr)
	}
	game, err := setup.playOut(context.Background(), nil, func(turn engine.Turn) error {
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
	errs := []error{readErr, err, out.Flush(), f.WarnUnfinished(game)}
	for _, claim := range f.Expect {
		errs = append(errs, claim.Test(func(name, value string) (exact.Value, error) {
			if input.Fold(name) == "this" || name == f.Name {
				return game.Value(value)
			}
			file, err := find(others, name)
			if err != nil {
				return exact.Value{}, exact.Misnamed{Err: err}
			} else if other := NewGames(context.Background(), others).Of(file); other != nil {
				return other.Value(value)
			}
			return exact.Value{}, fmt.Errorf("%s cannot be played; trace it to see why", name)
		}).Err())
	}
	return errors.Join(errs...)
}
