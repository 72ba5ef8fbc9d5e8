package memo

import (
	"context"
	"testing"
)

func TestAbandonedWorkIsDoneAgain(t *testing.T) {
	runs := 0
	work := Work(func(ctx context.Context, key int) (int, error) {
		runs++
		return 2 * key, ctx.Err()
	})
	abandoned, abandon := context.WithCancel(t.Context())
	abandon()
	if _, err := work(abandoned, 21); err == nil {
		t.Fatal("the work was not abandoned")
	}
	for range 2 {
		if got, err := work(t.Context(), 21); got != 42 || err != nil || runs != 2 {
			t.Errorf("got %d, %v, after %d runs", got, err, runs)
		}
	}
}
