package live_test

import (
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/markdowntest"
)

func TestALiveConditionHidesOnlyWhatItCan(t *testing.T) {
	for source, want := range map[string]string{
		"<!-- if: live -->Press<!-- else -->See<!-- endif --> it.": "",
		"<!-- if: live -->\n\n## Play\n\n<!-- endif -->":           "3:1: this is numbered or listed",
		"# A <!-- if: live -->game<!-- endif -->":                  "a title is the same",
		"A <!-- if: live -->b\n\nc<!-- endif --> d":                "must end where it starts",
	} {
		markdowntest.Says(t, source, want)
	}
}
