package changes

import (
	"slices"
	"testing"
)

func TestALinkThatLeadsElsewhereIsNamedBesideAnEdit(t *testing.T) {
	old := `<p>One <a href="c.html">word</a>.</p><p>See <a href="a.html">this</a>.</p><img src="a.png" alt="A heap">`
	edited := `<p>Two <a href="c.html">words</a>.</p><p>See <a href="b.html">this</a>.</p><img src="b.png" alt="A heap">`
	want := []string{"- One word.", "+ Two words.", "~ “this” now leads to b.html", "~ “A heap” now leads to b.png"}
	if got := Lines([]byte(old), []byte(edited)); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestABetIsQuoted(t *testing.T) {
	bet := func(choice string) []byte {
		return []byte(`<figure class="kind-bet"><form><label><input> <span>` + choice + `</span></label></form></figure>`)
	}
	if got, want := Lines(bet("Alpha wins."), bet("Beta wins.")), []string{"- Alpha wins.", "+ Beta wins."}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
