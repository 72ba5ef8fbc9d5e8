package limits_test

import (
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/limits"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/markdowntest"
)

func TestCostlyMarkdownIsRefused(t *testing.T) {
	for source, want := range map[string]string{
		strings.Repeat(">", 65) + " So":             "nested more than 64 deep",
		strings.Repeat("*a* ", 5001):                "more than 10,000 brackets",
		strings.Repeat("$x$\n\n", 5001):             "more than 5,000 formulas",
		"```\n" + strings.Repeat(">", 65) + "\n```": "",
	} {
		markdowntest.Says(t, source, want)
	}
}

func TestOnlyTheFirstLinkPastTheLimitIsReported(t *testing.T) {
	var links limits.Links
	address := make([]byte, 9<<20)
	for i := range 3 {
		if fits, err := links.Add(address, nil); fits != (i == 0) || (err != nil) != (i == 1) {
			t.Errorf("link %d: fits is %t, with %v", i, fits, err)
		}
	}
}
