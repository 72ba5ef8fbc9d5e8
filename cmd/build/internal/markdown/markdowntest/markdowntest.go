// Package markdowntest serves the tests of the packages that add to Markdown.
package markdowntest

import (
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
)

// Says checks that the parser's messages about some Markdown hold the wanted words. For "", there must be no message.
func Says(t *testing.T, source, want string) {
	t.Helper()
	_, err := markdown.Parse(&fault.Source{Name: "p.md", Text: source})
	if got := fault.Report(err, ""); !strings.Contains(got, want) || want == "" && got != "" {
		t.Errorf("%q: want %q, got %q", source, want, got)
	}
}
