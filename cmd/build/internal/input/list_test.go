package input

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

func readPiles(text string) ([]*big.Int, error) { return readList("piles", text) }

func readList(key, text string) ([]*big.Int, error) {
	source, err := Read("g.yaml", strings.NewReader(key+": "+text))
	if err != nil {
		return nil, err
	}
	root, err := ParseYAML(source)
	if err != nil {
		return nil, err
	}
	keys, err := root.Map(key)
	if err != nil {
		return nil, err
	}
	return keys[key].Integers()
}

// Spellings in which YAML has a part, each with its piles or with words from its fault. The rest are in testdata/piles.json.
var spellings = map[string]string{
	"1,2,3":         "[1 2 3]",
	"1 - 3, 7":      "[1 2 3 7]",
	"['1','500']":   "[1 500]",
	"[ ]":           "[]",
	"\n - 1\n  - 5": "line the dashes up",
	"[1,500,2,500]": "thousands",
	"[5, 1,500]":    "thousands",
	"[5,1,000]":     "thousands",
	"[[1, 2]]":      "expected a number",
	"{1: 2}":        "expected a number",
}

func TestSpellings(t *testing.T) {
	for text, want := range spellings {
		piles, err := readPiles(text)
		if got := fmt.Sprint(piles); err == nil && got != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestLimitsSpeakOfTheKeyBeingRead(t *testing.T) {
	for _, text := range []string{"0..30000", "10^1000"} {
		_, err := readList("after", text)
		if err == nil || !strings.Contains(err.Error(), "give after a") || strings.Contains(err.Error(), "pile") {
			t.Errorf("after: %s: %v", text, err)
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
	for text := range readTable(f).Lists {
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
