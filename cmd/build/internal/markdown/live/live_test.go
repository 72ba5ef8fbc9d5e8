package live_test

import (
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
func TestALiveConditionHidesOnlyWhatItCan(t *testing.T) {
	for source, want := range map[string]string{
		"<!-- if: live -->Press<!-- else -->See<!-- endif --> it.": "",
		"<!-- if: live -->\n\n## Play\n\n<!-- endif -->":           "3:1: this is numbered or listed",
		"# A <!-- if: live -->game<!-- endif -->":                  "a title is the same",
		"A <!-- if: live -->b\n\nc<!-- endif --> d":                "must end where it starts",
	} {
		if got := messages(source); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q: want %q, got %q", source, want, got)
		}
	}
}
