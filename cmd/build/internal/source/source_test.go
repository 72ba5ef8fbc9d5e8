package source

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

type content = map[string]string

// load reads some content, beside a home page.
func load(files content, options Options) (*Site, error) {
	folder := fstest.MapFS{"content/index.md": {Data: []byte("# Home")}}
	for name, text := range files {
		folder["content/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	return Load(folder, options)
}

func paths(pages []*Page) (all []string) {
	for _, page := range pages {
		all = append(all, page.Path)
	}
	return slices.Sorted(slices.Values(all))
}

func TestEachFileBecomesWhatItsNameSays(t *testing.T) {
	site, err := load(content{
		"Notes.MARKDOWN": "A", "part/Index.md": "B", "Games/one.yml": "piles: 1", "heap.txt": "C", "_ideas.md": "D", "index (1).md": "E",
	}, Options{})
	want := []string{"Notes.html", "games/index.html", "games/one.html", "index.html", "part/index.html"}
	if got := paths(site.Pages()); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	if string(site.PlainFiles["heap.txt"]) != "C" || len(site.LeftOut) != 2 {
		t.Errorf("the copy is missing, or these are not the two that are left out: %q", site.LeftOut)
	}
}

func TestFrontMatterHidesAPageOrStopsOrIsIgnored(t *testing.T) {
	for want, lines := range map[string][]string{
		"hidden": {"draft: true", "Draft: yes", "private: true", "hidden: true", "published: false"},
		"stops": {
			"drfat: true", "draf: ture", "draft:true", "“draft”: true", "privat: yes", "private: for now", "hiden: true",
			"publish: false", "published: flase", "published: n", "status: draft", "unlisted: true", "params:\n  draft: true",
			"title:A draft: true", "titel: {draft: true}", "in_handot: false", "publisher: no",
			"titel: A", "Tittle: A", "itle: A", "ewight: 2", "wieght: 2", "descripton: A", "listed-a: foot",
		},
		"warns": {
			"time: 5", "file: A", "site: A", "cite: A", "table: true", "height: 3", "description_en: A", "predictions: 2",
			"publisher: A & B", "published: 2015-08-08", "toc: false",
		},
		"reads": {"title: A", "weight: 2.5", "draft: false", "listed_at: foot", "in-handout: no"},
	} {
		for _, line := range lines {
			site, err := load(content{"a.md": "---\n" + line + "\n---\nWords."}, Options{})
			got := "reads"
			if fault.Fatal(err) {
				got = "stops"
			} else if !slices.Contains(paths(site.Chapters), "a.html") {
				got = "hidden"
			} else if err != nil {
				got = "warns"
			}
			if got != want {
				t.Errorf("%q %s: %v", line, got, err)
			}
		}
	}
}

func TestOnlyAPublishedPageMayNotLinkToADraft(t *testing.T) {
	const draft = "---\ndraft: true\n---\n"
	for _, preview := range []bool{false, true} {
		site, _ := load(content{"a.md": draft, "b.md": draft}, Options{Drafts: preview})
		check := func(from, to string) error { return site.CheckDraftLink(from, to, fault.File("content/x.md")) }
		if check("a.html", "b.html") != nil || check("a.html", HomePath) != nil {
			t.Error("a draft's link is refused")
		}
		if err := check(HomePath, "a.html"); err == nil || fault.Fatal(err) == preview {
			t.Errorf("with preview %t, a link to a draft gives %v", preview, err)
		}
	}
}

func TestALinkLeadsToAPageOrSaysWhyNot(t *testing.T) {
	site, _ := load(content{"part/a b.md": "A", "_ideas.md": "B", "games/g.yaml": "piles: 1"}, Options{})
	for destination, want := range map[string]string{
		"../index.md#top":     "../index.html#top",
		"/part/a%20b.md":      "../part/a%20b.html",
		"g.yaml#figure:1":     "#figure:1",
		"../Index.md":         "did you mean",
		"../_ideas.md":        "starts with _",
		"javascript:alert(1)": "may not start with",
	} {
		link, err := site.Follow("games/g.html", destination, false)
		if err == nil && link.Address("games/g.html") != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, %v", destination, link, err)
		}
	}
}
