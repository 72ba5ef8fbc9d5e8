package images

import (
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
)

func TestAnImageKeepsItsShape(t *testing.T) {
	for typed, want := range map[string]string{
		`<img>`:                        `<img width="64" height="48">`,
		`<img width="32px">`:           `<img width="32" height="24">`,
		`<img height="96">`:            `<img width="128" height="96">`,
		`<img width="50%">`:            `<img style="width:50%" width="64" height="48">`,
		`<img width="5%;color:red">`:   `<img style="width:5%" width="64" height="48">`,
		`<img width="auto" height=12>`: `<img width="16" height="12">`,
	} {
		if got := (Size{Width: 64, Height: 48}).applyTo(safehtml.Read(typed)).String(); got != want {
			t.Errorf("%s: got %s", typed, got)
		}
	}
}
