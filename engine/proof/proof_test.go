package proof

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/engine"
)

func TestLean(t *testing.T) {
	if testing.Short() {
		t.Skip("building the proofs takes several seconds")
	}
	if _, err := exec.LookPath("lake"); err != nil && os.Getenv("CI") == "true" {
		t.Fatalf("CI must check the proofs: %v", err)
	} else if err != nil {
		t.Skip("lake, which comes with Lean 4, is not installed")
	}

	// Lake writes beside the sources, so it gets a copy, and no earlier build.
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(".")); err != nil {
		t.Fatal(err)
	}
	if err := os.RemoveAll(filepath.Join(dir, ".lake")); err != nil {
		t.Fatal(err)
	}
	lake(t, dir, "", "build", "--wfail") // a sorry is only a warning

	t.Run("only the standard axioms", func(t *testing.T) { checkAxioms(t, dir) })
	t.Run("the engine agrees", func(t *testing.T) { checkEngine(t, dir) })
}

// lake runs Lean's build tool in dir, and returns the lines that it prints.
func lake(t *testing.T, dir, input string, args ...string) []string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), "lake", args...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = dir, strings.NewReader(input), &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("lake %s: %v\n%s%s", strings.Join(args, " "), err, out, &stderr)
	}
	return strings.Split(strings.TrimSuffix(strings.ReplaceAll(string(out), "\r", ""), "\n"), "\n")
}

func checkAxioms(t *testing.T, dir string) {
	standard := []string{"propext", "Classical.choice", "Quot.sound"}
	modules, theorems := map[string]bool{}, 0
	for _, line := range lake(t, dir, "", "env", "lean", "Axioms.lean") {
		fields := strings.Split(line, "\t")
		if len(fields) < 3 {
			t.Fatalf("Axioms.lean printed %q", line)
		}
		modules[fields[0]] = true
		if fields[1] == "theorem" {
			theorems++
		}
		for _, axiom := range fields[3:] {
			if !slices.Contains(standard, axiom) {
				t.Errorf("%s rests on the axiom %s", fields[2], axiom)
			}
		}
	}
	if theorems < 100 {
		t.Errorf("Lean listed only %d theorems", theorems)
	}
	files, _ := filepath.Glob("ExplosiveNim/*.lean")
	for _, file := range files {
		if !modules["ExplosiveNim."+strings.TrimSuffix(filepath.Base(file), ".lean")] {
			t.Errorf("nothing in %s was checked; import it in ExplosiveNim.lean", file)
		}
	}
}

// A step is where the engine stands after the moves of game, which is a line for Replay.lean.
type step struct {
	game    string
	pos     engine.Position
	refused bool
}

func checkEngine(t *testing.T, dir string) {
	var input strings.Builder
	var steps []step
	random := rand.New(rand.NewPCG(2015, 8))
	for range 3000 {
		game := randomGame(t, random)
		steps = append(steps, game...)
		fmt.Fprintln(&input, game[len(game)-1].game)
	}
	answers := lake(t, dir, input.String(), "env", "lean", "--run", "Replay.lean")
	if len(answers) != len(steps) {
		t.Fatalf("Lean gave %d answers for %d steps", len(answers), len(steps))
	}

	seen := map[string]int{}
	for i, step := range steps {
		got, want, kind := "illegal", answers[i], "illegal"
		if !step.refused {
			got, kind = fmt.Sprint(step.pos, " ", step.pos.Measure()), "undecided"
			cut := max(0, strings.LastIndex(want, " "))
			if !step.pos.NimSumDecides() && want[cut:] == " unknown" {
				want = want[:cut] // too large for Lean's search
			} else if wins, err := step.pos.MoverWins(); errors.Is(err, engine.ErrBudget) && !step.pos.NimSumDecides() {
				want = want[:cut] // too large for the engine's
			} else if err != nil {
				t.Fatalf("after %s: %v", step.game, err)
			} else {
				kind = map[bool]string{true: "won", false: "lost"}[wins]
				got += " " + kind
				if !step.pos.NimSumDecides() {
					kind += " by search"
				}
			}
		}
		if got != want {
			t.Fatalf("after %s\nengine: %s\nLean:   %s", step.game, got, want)
		}
		seen[kind]++
	}
	t.Logf("%d steps: %v", len(steps), seen)
	for _, kind := range []string{"illegal", "won", "lost", "won by search", "lost by search"} {
		if seen[kind] < 20 {
			t.Errorf("only %d steps were %s", seen[kind], kind)
		}
	}
}

// randomGame plays several moves in a row, because the engine puts off multiplying a pile.
func randomGame(t *testing.T, random *rand.Rand) []step {
	below := func(limit *big.Int) *big.Int {
		n := new(big.Int)
		for range limit.BitLen()/64 + 2 {
			n.Lsh(n, 64).Add(n, new(big.Int).SetUint64(random.Uint64()))
		}
		return n.Mod(n, limit)
	}
	one := big.NewInt(1)
	limit := new(big.Int).Lsh(one, []uint{2, 2, 2, 3, 8, 64, 300}[random.IntN(7)])
	piles, sum := make([]*big.Int, []int{0, 1, 2, 3, 4, 4, 5, 5, 6, 9, 40}[random.IntN(11)]), new(big.Int)
	for i := range piles {
		piles[i] = below(limit)
		if i == len(piles)-1 && random.IntN(3) == 0 {
			piles[i].Set(sum) // large piles are never balanced by chance
		}
		sum.Xor(sum, piles[i])
	}
	pos, err := engine.New(piles, 1+random.IntN(10))
	if err != nil {
		t.Fatal(err)
	}

	game := fmt.Sprintf("%d; %s", pos.Factor(), strings.ReplaceAll(pos.String(), ",", " "))
	steps := []step{{game: game, pos: pos}}
	for range random.IntN(pos.Len() + 4) {
		pile, size := random.IntN(pos.Len()+1), one // the last choice is out of range
		if pile < pos.Len() {
			size = pos.Pile(pile)
		}
		tooMany := new(big.Int).Add(size, one)
		takes := []*big.Int{size, size, size, one, one, below(tooMany), below(tooMany), tooMany, new(big.Int)}
		take := takes[random.IntN(len(takes))]
		pos, err = pos.Play(engine.Move{Pile: pile, Take: take})
		game += fmt.Sprintf("; %d %v", pile, take)
		steps = append(steps, step{game, pos, err != nil})
	}
	return steps
}
