package fault

import "testing"

func TestAGuessIsMadeOnlyForASlip(t *testing.T) {
	known := []string{"all", "moves", "n", "measure", "nim-sum.md", "piles"}
	for typed, want := range map[string]string{
		"mesure": "measure", "plies": "piles", "Pile": "piles", "nimsum.md": "nim-sum.md",
		"small": "", "stones": "", "../img/nim.jpg": "", "x": "",
	} {
		if guess, ok := Guess(typed, known); ok != (want != "") || ok && guess != want {
			t.Errorf("%s gets the guess %s: %v", typed, guess, ok)
		}
	}
}
