package anchors

import (
	"strings"
	"testing"
)

func TestHeadingsGetDistinctIDs(t *testing.T) {
	var ids Set
	if !ids.Claim("won") || ids.Claim("won") {
		t.Error("an id must be free just once")
	}
	for _, c := range []struct{ words, chosen, want string }{
		{"Why n² grows", "", "why-n-grows why-n²-grows"},
		{"Why n² grows", "", "why-n-grows-1 why-n²-grows-1"},
		{"Why n grows", "", "why-n-grows-2"},
		{"½", "", "section ½"},
		{`2^p \cdot n`, "", "2p-cdot-n"},
		{"Ⅳ", "", "ⅳ"},
		{"The end", "won", "won the-end the-end-won"},
	} {
		if got := strings.Join(ids.ForHeading(c.words, c.chosen), " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.words, got, c.want)
		}
	}
}
