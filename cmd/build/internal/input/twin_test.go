package input

import (
	"encoding/json"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/js"
)

// A table gives, for each text, its numbers, or else the kind of refusal with the text that it quotes or the limit that it names.
type table struct{ Lists, Amounts map[string]string }

func readTable(t testing.TB) (cases table) {
	data, err := os.ReadFile("testdata/piles.json")
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil || len(cases.Lists) == 0 || len(cases.Amounts) == 0 {
		t.Fatal("no cases: ", err)
	}
	return cases
}

// browser runs static/js/piles.js, with each refusal's name put before its sentence.
var browser = js.New(`
import * as Piles from 'static/js/piles.js';
import * as Words from 'static/js/words.js';

for (const [kind, say] of Object.entries(Words.refusal)) Words.refusal[kind] = (...facts) => kind + ': ' + say(...facts);
export function read(reader, text) {
  try {
    return [Piles[reader](text)].flat().join(' ');
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return error.message;
  }
}`)

// refusals gives each kind, as words.js names it, with words from the build's message.
var refusals = map[string]string{
	"thousands":     "thousands separator",
	"decimalComma":  "decimal point",
	"notWhole":      "whole number, 0 or more",
	"missing":       "is missing",
	"backwards":     "this range runs backwards",
	"subtraction":   "meant to subtract",
	"loneDots":      "on each side",
	"dotsAndPowers": "or more powers",
	"unequalSteps":  "in equal steps",
	"neverReaches":  "never reach",
	"tooMany":       "this makes more than",
	"tooLong":       "digits, which is the limit",
}

var detail = regexp.MustCompile(`(?s)“.*”|(?:more than|at most) ([\d,]+)`)

// refused writes a refusal as the table does.
func refused(kind, message string) string {
	match := detail.FindStringSubmatch(message)
	switch {
	case match == nil:
		return kind
	case match[1] != "":
		return kind + " " + match[1]
	}
	return kind + " " + match[0]
}

func inBrowser(t *testing.T, reader, text string) string {
	result, err := browser.Call("read", reader, text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	if kind, message, ok := strings.Cut(result, ": "); ok {
		return refused(kind, message)
	}
	return result
}

func inBuild(numbers []*big.Int, err error) string {
	if err == nil {
		return strings.Trim(fmt.Sprint(numbers), "[]")
	}
	for kind, words := range refusals {
		if message := err.(*fault.Fault).Message; strings.Contains(message, words) {
			return refused(kind, message)
		}
	}
	return err.Error()
}

func listInBuild(text string) string { return inBuild(parseList("piles", &fault.Source{Text: text})) }

func amountInBuild(text string) string {
	scalar := &yaml.Node{Kind: yaml.ScalarNode, Value: text, Line: 1, Column: 1}
	amount, err := Node{Key: "take", source: &fault.Source{Text: text}, yaml: scalar}.Integer()
	return inBuild([]*big.Int{amount}, err)
}

// brief sums up a reading that is too long for the table.
func brief(reading string) string {
	switch numbers := strings.Fields(reading); {
	case len(numbers) > 100:
		return fmt.Sprintf("%d piles, from %s to %s", len(numbers), numbers[0], numbers[len(numbers)-1])
	case len(numbers) == 1 && len(reading) > 100:
		return fmt.Sprintf("%d digits", len(reading))
	}
	return reading
}

func TestTheBuildAndTheBrowserReadTheTable(t *testing.T) {
	check := func(text, want, build, browser string) {
		if brief(build) != want || browser != build {
			t.Errorf("%q: the build reads %q and the browser %q; want %q", text, brief(build), brief(browser), want)
		}
	}
	cases := readTable(t)
	for text, want := range cases.Lists {
		check(text, want, listInBuild(text), inBrowser(t, "list", text))
	}
	for text, want := range cases.Amounts {
		check(text, want, amountInBuild(text), inBrowser(t, "amount", text))
	}
}

func TestTheBuildAndTheBrowserReadRandomTextAlike(t *testing.T) {
	numbers := []string{"0", "1", "2", "3", "5", "9", "12", "000", "050", "500", "2^3", "1_0"}
	joins := []string{" ", ",", ", ", ";", "，", "..", "...", "…", ", ..., ", "-", " - ", "–", "\u00a0", "\u202f"}
	strays := []string{"^", "_", ".", "+", "x", "²", "🪨", "(", ")", "[", "]", "\n", "\v", "\u0085", "\u2028", "\u3000", "\ufeff"}
	r := rand.New(rand.NewPCG(11, 4))
	seen := map[string]bool{}
	for range 4000 {
		var text string
		for i := range 1 + r.IntN(7) {
			pool := [][]string{numbers, joins}[i%2] // mostly in turn, or little would get past its first word
			if r.IntN(5) == 0 {
				pool = [][]string{numbers, joins, strays}[r.IntN(3)]
			}
			text += pool[r.IntN(len(pool))]
		}
		build, browser := listInBuild(text), inBrowser(t, "list", text)
		if build != browser {
			t.Fatalf("%q: the build reads %q and the browser %q", text, brief(build), brief(browser))
		}
		kind, _, _ := strings.Cut(build, " ")
		seen[kind] = true
	}
	for kind := range refusals {
		if !seen[kind] {
			t.Errorf("no text was refused as %s", kind)
		}
	}
}
