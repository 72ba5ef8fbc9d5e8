package github_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
)

// messages returns what the parser says of some Markdown.
func messages(source string) string {
	_, err := markdown.Parse(&fault.Source{Name: "p.md", Text: source})
	return fault.Report(err, "")
}
func TestAnUnusedFootnoteIsReported(t *testing.T) {
	for source, want := range map[string]string{
		"A[^Note]\n\n[^note]: One.": "",
		"A\n\n[^note]: One.":        "3:1: warning: nothing refers to this footnote",
	} {
		if got := messages(source); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q: want %q, got %q", source, want, got)
		}
	}
}

func TestFootnotesMatchInAnyCaseButExactlyFirst(t *testing.T) {
	document, parseErr := markdown.Parse(&fault.Source{Text: "A[^Note] B[^x] C[^X]\n\n[^note]: One.\n[^X]: Three.\n[^x]: Two."})
	out, err := new(markdown.Page).Render(t.Context(), document)
	if parseErr != nil || err != nil || !regexp.MustCompile(`(?s)One.*Two.*Three`).MatchString(string(out)) {
		t.Error(out, parseErr, err)
	}
}
