package browser

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/preview"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site"
)

func TestEditingUnderServe(t *testing.T) {
	source := t.TempDir()
	save := func(name, text string) {
		path := filepath.Join(source, "content", name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	save("index.md", "`=g.perfect_winner` wins.\n\n"+strings.Repeat("More.\n\n", 200))
	save("games/g.yaml", "piles: 1, 2, 3")
	listener, err := preview.Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	server := &preview.Server{Source: source, Out: io.Discard, Faults: io.Discard, Build: func(b *site.Builder) (*site.Site, error) {
		return b.Build(os.DirFS(source))
	}}
	go server.Serve(t.Context(), listener) // if it fails, so does the first page

	b := openAt(t, "http://"+listener.Addr().String()+"/", "")
	b.says("main", "Beta wins.")
	b.eval("scrollTo(0, 1234)")

	save("games/g.yaml", "piles: 1, 2, 4")
	b.says("main", "Alpha wins.")
	b.until("scrollY", "1234")

	save("games/g.yaml", "piles: 1, 2, 4\nalpah: largest")
	b.says(`[id="preview:faults"]`, "g.yaml:2:1: there is no key “alpah”; did you mean “alpha”?\n    2 | alpah: largest")
	b.says("main", "Alpha wins.")

	save("games/g.yaml", "piles: 5, 5")
	b.says("main", "Beta wins.")
	b.until(`$('[id="preview:faults"]') + ' ' + scrollY`, "null 1234")
}
