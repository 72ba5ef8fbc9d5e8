package github_test

import (
	"regexp"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/markdowntest"
)

func TestAnUnusedFootnoteIsReported(t *testing.T) {
	for source, want := range map[string]string{
		"A[^Note]\n\n[^note]: One.": "",
		"A\n\n[^note]: One.":        "3:1: warning: nothing refers to this footnote",
	} {
		markdowntest.Says(t, source, want)
	}
}

func TestFootnotesMatchInAnyCaseButExactlyFirst(t *testing.T) {
	document, parseErr := markdown.Parse(&fault.Source{Text: "A[^Note] B[^x] C[^X]\n\n[^note]: One.\n[^X]: Three.\n[^x]: Two."})
	out, err := new(markdown.Page).Render(t.Context(), document)
	if parseErr != nil || err != nil || !regexp.MustCompile(`(?s)One.*Two.*Three`).MatchString(string(out)) {
		t.Error(out, parseErr, err)
	}
}
