package input

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

func readPiles(text string) ([]*big.Int, error) {
	source, err := Read("g.yaml", strings.NewReader("piles: "+text))
	if err != nil {
		return nil, err
	}
	root, err := ParseYAML(source)
	if err != nil {
		return nil, err
	}
	keys, err := root.Map("piles")
	if err != nil {
		return nil, err
	}
	return keys["piles"].Integers()
}

// Each spelling with its piles, or with words from its fault.
var spellings = map[string]string{
	"1,2,3":            "[1 2 3]",
	"1 - 3, 7":         "[1 2 3 7]",
	"1...4":            "[1 2 3 4]",
	"1 … 3":            "[1 2 3]",
	"1,2,...,4":        "[1 2 3 4]",
	"0, 5, ..., 15, 1": "[0 5 10 15 1]",
	"2 ^ 3..9":         "[8 9]",
	"0^0 1^999999999":  "[1 1]",
	"007, 010":         "[7 10]",
	"1\u00a02":         "[1 2]",
	"1000,200":         "[1000 200]",
	"['1','500']":      "[1 500]",
	"[ ]":              "[]",
	"1, 5...7":         "[1 5 6 7]",
	"3, ..., 1":        "[3 2 1]",
	"1,2,..,4":         "[1 2 3 4]",
	"100 200":          "[100 200]",
	"\n - 1\n  - 5":    "line the dashes up",
	"2^10-1":           "subtract",
	"[1,500,2,500]":    "thousands",
	"1 500; 2 500":     "thousands",
	"1, 000":           "thousands",
	"100,200":          "thousands",
	"[5, 1,500]":       "thousands",
	"[5,1,000]":        "thousands",
	"1\u202f500":       "thousands",
	"3 -1":             "“-1”",
	"1-2-3":            "“-3”",
	"1e3":              "“1e3”",
	"1__0":             "“1__0”",
	"2^3^2":            "“2^3^2”",
	"2²":               "“2²”",
	"1,,2":             "missing",
	"1..":              "missing",
	"(1, 2":            "“(1”",
	"[[1, 2]]":         "expected a number",
	"{1: 2}":           "expected a number",
	"5, 5, ..., 5":     "equal steps",
}

func TestSpellings(t *testing.T) {
	for text, want := range spellings {
		piles, err := readPiles(text)
		if got := fmt.Sprint(piles); err == nil && got != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %s, %v; want %s", text, got, err, want)
		}
	}
}

var (
	plainList = regexp.MustCompile(`^\d+(, \d+)*$`)
	located   = regexp.MustCompile(`^g\.yaml:\d+:\d+: `)
)

// Whatever is typed gives piles within the limits, which read back the same, or a fault with a place.
func FuzzPiles(f *testing.F) {
	for text := range spellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		piles, err := readPiles(text)
		if err != nil {
			if report := fault.Report(err, ""); !located.MatchString(report) {
				t.Fatalf("a fault without a place: %s", report)
			}
			return
		}
		if len(piles) > maxPiles {
			t.Fatalf("%d piles", len(piles))
		}
		if plainList.MatchString(text) && len(piles) != 1+strings.Count(text, ",") {
			t.Fatalf("read %d piles", len(piles))
		}
		piles = piles[:min(len(piles), 50)]
		for _, pile := range piles {
			if pile.Sign() < 0 || len(pile.String()) > maxPileDigits {
				t.Fatalf("a pile of %v", pile)
			}
		}
		clean := strings.ReplaceAll(fmt.Sprint(piles), " ", ", ")
		if again, err := readPiles(clean); err != nil || fmt.Sprint(again) != fmt.Sprint(piles) {
			t.Fatalf("%s read back as %v, %v", clean, again, err)
		}
	})
}
