package modules

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/js"
)

// same is all that the tests need to assert with. A BigInt differs from a number, as it does in a script.
const same = `
function same(got, want) {
  const [a, b] = [got, want].map((value) => JSON.stringify(value, (_, x) => (typeof x === 'bigint' ? x + 'n' : x)));
  if (a !== b) throw new Error('got ' + a + ', want ' + b);
}`

var exported = regexp.MustCompile(`(?m)^export function (\w+)`)

func TestModules(t *testing.T) {
	files, _ := filepath.Glob("*_test.js")
	if len(files) == 0 {
		t.Fatal("there are no tests")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		program := js.New(string(text) + same)
		for _, match := range exported.FindAllStringSubmatch(string(text), -1) {
			t.Run(file+"/"+match[1], func(t *testing.T) {
				if _, err := program.Call(match[1]); err != nil {
					t.Error(err)
				}
			})
		}
	}
}
