package browser

import (
	"cmp"
	"context"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/preview"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/site"
)

func TestEditingUnderServe(t *testing.T) {
	t.Parallel()
	source := t.TempDir()
	save := func(name, text string) {
		path := filepath.Join(source, "content", name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	const figures = "```figure\nkind: exercise\nquestion: Why?\nanswer: Because.\n```\n```figure\nkind: replay\ngame: g\nshow: board\n```\n"
	save("index.md", "`=g.perfect_winner` wins.\n\n"+figures+strings.Repeat("More.\n\n", 200))
	save("games/g.yaml", "piles: 1, 2, 3")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	var slow sync.Mutex // held to keep a build from ending
	server := &preview.Server{Folder: source, Out: io.Discard, Faults: io.Discard, Build: func(ctx context.Context, b *site.Builder) (*site.Site, error) {
		slow.Lock()
		defer slow.Unlock()
		return b.Build(ctx, os.DirFS(source))
	}}
	go server.Serve(t.Context(), listener) // if it fails, so does the first page

	b := openAt(t, "http://"+listener.Addr().String()+"/", "")
	b.says("main", "Beta wins.")
	b.until("document.readyState + ' ' + $('link[rel=manifest]') + ' ' + $('.device').checkVisibility()", "complete null false")
	b.says(".kind-replay", "content/index.md:8 · game: content/games/g.yaml")
	b.click(".reveal summary")
	b.click(part("next"))
	b.eval("scrollTo(0, 1234)")

	save("games/g.yaml", "piles: 1, 2, 4")
	b.says("main", "Alpha wins.")
	b.until("scrollY", "1234")
	b.says(".reveal", "Because.")
	b.says(part("sentence"), "Move 1. Alpha takes 1 stone from pile 3.")

	slow.Lock()
	save("games/g.yaml", "piles: 1, 2, 5")
	b.says(`[id="preview:building"]`, "Building…")
	slow.Unlock()
	b.says(part("sentence"), "Move 1. Alpha takes 2 stones from pile 3.")
	b.until(`$('[id="preview:building"]')`, "null")

	save("games/g.yaml", "piles: 1, 2, 4\nalpah: largest")
	b.says(`[id="preview:faults"]`, "g.yaml:2:1: there is no key “alpah”; did you mean “alpha”?\n    2 | alpah: largest")
	b.says("main", "Alpha wins.")

	save("games/g.yaml", "piles: 5, 5")
	b.says("main", "Beta wins.")
	b.until(`$('[id="preview:faults"]') + ' ' + scrollY`, "null 1234")
}
