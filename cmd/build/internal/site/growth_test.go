package site

import (
	"fmt"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

func TestOnlyOnePageListsEveryChapter(t *testing.T) {
	const chapters = 300
	files := map[string]string{"content/index.md": "# Home", "content/games/g.yaml": "piles: 1"}
	for i := range chapters {
		files[fmt.Sprintf("content/p%03d.md", i)] = "# Page"
	}
	built := mustBuild(t, &Builder{BaseURL: "https://example.com"}, folder(files)).Files
	for name, want := range map[string][]string{
		"p150.html":    {`"p148.html"`, `"p150.html" aria-current="page"`, `"p152.html"`, `"games/index.html"`, `"index.html#page:contents"`},
		"games/g.html": {`"../p299.html"`, `"index.html" aria-current="true"`, `"../index.html#page:contents"`},
		"404.html":     {`"https://example.com/#page:contents"`},
	} {
		page := string(built[name])
		if listed := strings.Count(page, "<li>"); listed > 7 {
			t.Errorf("%s lists %d chapters", name, listed)
		}
		for _, link := range want {
			if !strings.Contains(page, "href="+link) {
				t.Errorf("%s has no link to %s", name, link)
			}
		}
	}
	_, contents, _ := strings.Cut(string(built[source.HomePath]), `id="page:contents"`)
	if listed := strings.Count(contents, "<li>"); listed != chapters+2 {
		t.Errorf("the contents list %d chapters", listed)
	}
}
