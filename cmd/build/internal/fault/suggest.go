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

// Suggest names the known name nearest to name, or lists the choices if none is near.
func Suggest(name string, known []string) string {
	const mostListed = 24
	if InCurlyQuotes(name) {
		return CurlyAdvice
	}
	if len(known) == 0 {
		return "there are none to choose from"
	}
	known = slices.Sorted(slices.Values(known))
	switch nearest, near := Nearest(name, known); {
	case near:
		return fmt.Sprintf("did you mean “%s”?", nearest)
	case len(known) > mostListed:
		return fmt.Sprintf("the nearest is “%s”", nearest)
	}
	return "choose from " + strings.Join(known, ", ")
}

// Nearest returns the first of the known names that is nearest to name, and whether a slip could explain the difference.
func Nearest(name string, known []string) (nearest string, near bool) {
	name = strings.ToLower(Clip(name, 200))
	distance := func(other string) int { return levenshtein.ComputeDistance(name, strings.ToLower(other)) }
	nearest = slices.MinFunc(known, func(a, b string) int { return distance(a) - distance(b) })
	return nearest, distance(nearest) <= max(2, utf8.RuneCountInString(name)/3)
}
