package memo

import (
	"context"
	"errors"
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

func TestAValueIsKeptOnlyForTheSameCodeAndKeyAndNeverAfterAFailure(t *testing.T) {
	defer Open(t.TempDir())()
	for i, c := range []struct {
		code, key string
		fails     bool
		want      int
	}{
		{"a", "x", true, 0}, {"a", "x", false, 1}, {"a", "x", false, 1}, {"a", "y", false, 3}, {"b", "x", false, 4},
	} {
		got, err := KeepValue([]byte(c.code), c.key, func() (int, error) {
			if c.fails {
				return i, errors.New("the check fails")
			}
			return i, nil
		})
		if got != c.want || (err != nil) != c.fails {
			t.Errorf("call %d gave %d, %v", i, got, err)
		}
	}
}
