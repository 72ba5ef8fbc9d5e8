package main

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
)

var update = flag.Bool("update", false, "rewrite the expected output in testdata/script")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"build": main})
}

// TestScripts runs the real command through each script in testdata/script.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/script",
		UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv(cacheSetting, "off")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"write": write, "exits": exits, "savable": savable},
	})
}

// savable DIR checks that every file listed for “Save on this device” was written with the sum that is listed.
func savable(ts *testscript.TestScript, _ bool, args []string) {
	var sums map[string]string
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[0]+"/saved-site.json")), &sums))
	if sums["index.html"] == "" {
		ts.Fatalf("index.html is not listed")
	}
	for name, sum := range sums {
		if fmt.Sprintf("%x", sha256.Sum256([]byte(ts.ReadFile(args[0]+"/"+name)))) != sum {
			ts.Fatalf("%s is not as listed", name)
		}
	}
}

// write FILE [TEXT COUNT]... writes bytes that a script cannot hold: each text, with Go's escapes, so many times.
func write(ts *testscript.TestScript, _ bool, args []string) {
	var data []byte
	for i := 1; i+1 < len(args); i += 2 {
		text, err := strconv.Unquote(`"` + args[i] + `"`)
		ts.Check(err)
		count, err := strconv.Atoi(args[i+1])
		ts.Check(err)
		data = append(data, strings.Repeat(text, count)...)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), data, 0o666))
}

// exits STATUS COMMAND... runs a command that must end with that status, and not by a crash.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	if err := ts.Exec(args[1], args[2:]...); fmt.Sprint(err) != "exit status "+args[0] || strings.Contains(ts.ReadFile("stderr"), "goroutine ") {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// games.json was computed by an independent implementation.
func TestTraceMatchesTheReference(t *testing.T) {
	data, err := os.ReadFile("testdata/games.json")
	if err != nil {
		t.Fatal(err)
	}
	var games map[string]struct {
		YAML       string
		Moves      int
		Winner     string
		PeakDigits int    `json:"peak_n_digits"`
		SHA256     string `json:"csv_sha256"`
	}
	if err := json.Unmarshal(data, &games); err != nil || len(games) != 15 {
		t.Fatalf("read %d games: %v", len(games), err)
	}
	for name, want := range games {
		t.Run(name, func(t *testing.T) {
			source := &fault.Source{Name: name + ".yaml", Text: want.YAML}
			var csv bytes.Buffer
			if err := sample.Trace(source, nil, &csv); fault.Fatal(err) {
				t.Fatal(err)
			}
			if got := fmt.Sprintf("%x", sha256.Sum256(csv.Bytes())); got != want.SHA256 {
				t.Errorf("the trace differs; it starts:\n%.400s", csv.String())
			}
			game, _ := sample.Load(t.Context(), source)
			winner, _ := game.Value("winner")
			want.Winner = cmp.Or(want.Winner, "unfinished")
			if game.Len() != want.Moves || winner.Text != want.Winner || len(game.PeakStones.String()) != want.PeakDigits {
				t.Errorf("%s, peaking at %d digits; want %+v", game.Result(), len(game.PeakStones.String()), want)
			}
		})
	}
}
