package js

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"testing"

	"github.com/dop251/goja"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

func TestASecondRunNeverStartsTheInterpreter(t *testing.T) {
	defer memo.Open(t.TempDir())()
	for _, second := range []bool{false, true} {
		p := New("export function twice(x) { return x + x; }")
		if second {
			p.compile = func() ([]*goja.Program, error) { t.Error("compiled again"); return nil, nil }
		}
		p.Prepare("the same games")
		if got, err := p.Call("twice", 21); got != "42" || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
		if started := len(p.permits) < cap(p.permits); started == second {
			t.Errorf("second run: %v; started a machine: %v", second, started)
		}
	}
}

func TestCallsThatDifferAreKeptApart(t *testing.T) {
	defer memo.Open(t.TempDir())()
	const show = `export const text = String; export function show(...all) { return JSON.stringify(all, (_, x) => typeof x == 'bigint' ? x + 'n' : x); }`
	seen := map[string]bool{}
	call := func(script, function string, args ...any) {
		got, err := New(script).Call(function, args...)
		if err != nil || seen[got] {
			t.Errorf("%s%v gave %q again, or %v", function, args, got, err)
		}
		seen[got] = true
	}
	for _, args := range [][]any{
		{}, {1}, {"1"}, {true}, {"true"}, {1, 2}, {12}, {"a", "b"}, {`a" "b`}, {bigHost(1)}, {bigHost(-1)}, {listHost(1)},
	} {
		call(show, "show", args...)
	}
	call(show, "text", 1)
	call("export function show() { return 'replaced'; }", "show", 1)
}

// The two hosts have the same identities, and different values.
type (
	bigHost  int64
	listHost int
)

func (h bigHost) Identity() string  { return fmt.Sprint(int64(h)) }
func (h bigHost) Value() any        { return big.NewInt(int64(h)) }
func (h listHost) Identity() string { return fmt.Sprint(int(h)) }
func (h listHost) Value() any       { return []int{int(h)} }

func TestAnInterruptJustBeforeACallIsAnError(t *testing.T) {
	vm := goja.New()
	if err := New("export const one = () => 1;").load(vm); err != nil {
		t.Fatal(err)
	}
	vm.Interrupt(context.Canceled)
	if _, err := call(vm, "one", nil); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
