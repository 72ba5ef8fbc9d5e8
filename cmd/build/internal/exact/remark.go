package exact

import (
	"regexp"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// A claim or a condition whose keyword is mistyped would be an ordinary comment, and would check nothing.

var (
	comparing = regexp.MustCompile(`(?m)^\W*([\pL\pN_.@-]+).*[=<>≠≤≥].*`)
	labelled  = regexp.MustCompile(`(?is)^\W*(\pL+(?: \pL+)?\s*:|\pL+\s)\s*(.*)`)

	// remarkLabels say that the comparison after them is not meant to hold now. Stored content may use them.
	remarkLabels = []string{"todo", "fixme", "was"}
)

// isNearClaim reports whether a comment has a line that compares a game's value, with its first word misspelt or missing.
func isNearClaim(comment string, lookup Lookup) bool {
	if strings.HasPrefix(input.Fold(comment), "note:") {
		return false
	}
	return slices.ContainsFunc(comparing.FindAllStringSubmatch(comment, -1), func(match []string) bool {
		line, first := match[0], match[1]
		readsAsClaim := startsClaim(first) || strings.Contains(line, "expect:") || isLabelledClaim(comment, lookup)
		return readsAsClaim && mentions(line, lookup)
	})
}

// startsClaim reports whether a line's first word asks for a check, or is the start of the comparison itself.
func startsClaim(word string) bool {
	_, isMisspelt := fault.Nearest(word, []string{"expect", "expected", "assert", "verify", "require"})
	asks := isMisspelt || slices.Contains([]string{"if", "claim", "check", "test"}, input.Fold(word))
	return asks || isValue(word) || digits.MatchString(word)
}

// isLabelledClaim reports whether a comment is a word or two and then a whole claim, as “unless: g.n = 0” is.
func isLabelledClaim(comment string, lookup Lookup) bool {
	parts := labelled.FindStringSubmatch(comment)
	if parts == nil || slices.Contains(remarkLabels, input.Fold(strings.Trim(parts[1], ": "))) {
		return false
	}
	return testClaims(&fault.Source{Text: parts[2]}, lookup, false).Unfixable == nil
}
