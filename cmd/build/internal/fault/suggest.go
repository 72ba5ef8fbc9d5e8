package fault

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Unknown returns the error for a name that is not among the known ones, with the likeliest mend.
// What is the kind of thing named, such as "key".
func Unknown(what, name string, known []string) error {
	return fmt.Errorf("there is no %s “%s”; %s", what, Clip(name, 60), Suggest(name, known))
}

// CurlyAdvice is the mend for a name or a number that a word processor has quoted.
const CurlyAdvice = "its curly quotes are read as part of it, so remove them"

// InCurlyQuotes reports whether text starts or ends with a typographer's quotation mark.
func InCurlyQuotes(text string) bool {
	text = strings.TrimSpace(text)
	return strings.Trim(text, "“”„‘’‚«»") != text
}

// Suggest names the known name that a slip of the finger would explain. Otherwise it lists the choices, since a wrong guess misleads.
func Suggest(name string, known []string) string {
	const mostListed = 48
	if InCurlyQuotes(name) {
		return CurlyAdvice
	}
	if len(known) == 0 {
		return "there are none to choose from"
	}
	known = slices.Sorted(slices.Values(known))
	if guess, ok := Guess(name, known); ok {
		return fmt.Sprintf("did you mean “%s”?", guess)
	}
	if len(known) > mostListed {
		return "correct it, or remove it"
	}
	return "choose from " + strings.Join(known, ", ")
}

// Guess returns the known name that was surely meant, if there is one: at most one letter in four differs, or they are out of order.
func Guess(name string, known []string) (string, bool) {
	lower := strings.ToLower(Clip(name, 200))
	if i := slices.IndexFunc(known, func(other string) bool { return sameLetters(other, lower) }); i >= 0 {
		return known[i], true
	}
	nearest, _ := Nearest(name, known)
	length := min(utf8.RuneCountInString(lower), utf8.RuneCountInString(nearest))
	return nearest, levenshtein.ComputeDistance(lower, strings.ToLower(nearest)) <= (length+1)/4
}

// Nearest returns the first of the known names that is nearest to name, and whether a slip could explain the difference.
func Nearest(name string, known []string) (nearest string, near bool) {
	name = strings.ToLower(Clip(name, 200))
	distance := func(other string) int { return levenshtein.ComputeDistance(name, strings.ToLower(other)) }
	nearest = slices.MinFunc(known, func(a, b string) int { return distance(a) - distance(b) })
	return nearest, distance(nearest) <= max(2, utf8.RuneCountInString(name)/3)
}

// IsSlip reports whether a word in lower case is another with at most one letter wrong, or with its letters out of order.
// Two wrong letters would make everyday words of short ones, such as “use” of “else” and “time” of “title”.
func IsSlip(typed, word string) bool {
	typed = Clip(typed, 40)
	return levenshtein.ComputeDistance(typed, word) <= 1 || sameLetters(typed, word)
}

// sameLetters reports whether two words differ at most in the order and the case of their letters.
func sameLetters(a, b string) bool {
	letters := func(word string) []rune { return slices.Sorted(slices.Values([]rune(strings.ToLower(word)))) }
	return slices.Equal(letters(a), letters(b))
}
