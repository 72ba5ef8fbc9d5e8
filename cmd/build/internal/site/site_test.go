package site

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/net/html"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/callouts"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
	"github.com/explosive-nim/explosive-nim/engine"
)

func folder(files map[string]string) fstest.MapFS {
	root := fstest.MapFS{}
	for name, text := range files {
		root[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return root
}

func mustBuild(t testing.TB, builder *Builder, root fs.FS) *Site {
	t.Helper()
	built, err := builder.Build(t.Context(), root)
	if err != nil {
		t.Fatal(fault.Report(err, ""))
	}
	return built
}

var testSite = os.DirFS("../../testdata/site")

// buildRepeatedly returns a source's files, having checked that further builds give the same bytes. It allows warnings.
func buildRepeatedly(t *testing.T, root fs.FS) map[string][]byte {
	t.Helper()
	build := func(builder *Builder) map[string][]byte {
		built, err := builder.Build(t.Context(), root)
		if fault.Fatal(err) {
			t.Fatal(fault.Report(err, ""))
		}
		return built.Files
	}
	first, builder := build(new(Builder)), new(Builder)
	memo.Forget()
	for _, which := range []string{"a fresh build", "a rebuild from memory"} {
		if !maps.EqualFunc(build(builder), first, bytes.Equal) {
			t.Errorf("%s differs", which)
		}
	}
	return first
}

// eachAttribute visits the attributes of the tags that have an id or an address.
func eachAttribute(page []byte, visit func(key, value string)) {
	for _, tag := range findTags(string(page)).tags {
		for _, a := range tag.Attr {
			visit(a.Key, a.Val)
		}
	}
}

func checkIDs(t *testing.T, name string, page []byte) {
	ids := map[string]bool{}
	eachAttribute(page, func(key, value string) {
		if key != "id" {
			return
		}
		if ids[value] {
			t.Errorf("%s has the id %s twice", name, value)
		}
		ids[value] = true
	})
}

func TestTwoBuildsGiveTheSameBytes(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the test site three times")
	}
	buildRepeatedly(t, testSite)
}

// The content is the owner's to change, so this asks only what is true of any content that builds.
func TestTheCheckoutsContentBuilds(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the whole explainer three times")
	}
	checkout := os.DirFS("../../../..")
	if _, err := fs.Stat(checkout, "content"); errors.Is(err, fs.ErrNotExist) {
		t.Skip("there is no content folder")
	}
	files := buildRepeatedly(t, checkout)
	checkIDs(t, source.OfflinePath, files[source.OfflinePath])
	sources, _ := source.Load(checkout, source.Options{}) // It tells pages from HTML that is only copied.
	for _, page := range sources.Pages() {
		checkIDs(t, page.Path, files[page.Path])
	}
}

// The browser's audits see only what the test site shows.
func TestTheTestSiteShowsEveryFigureAndCallout(t *testing.T) {
	figures := string(mustBuild(t, new(Builder), testSite).Files[source.OfflinePath])
	for kind := range figure.Keys() {
		if !regexp.MustCompile(`<figure [^>]*\bkind-` + kind + `\b`).MatchString(figures) {
			t.Errorf("the test site has no figure of kind %s", kind)
		}
	}
	for _, callout := range callouts.Names {
		if !regexp.MustCompile(`<div class="callout [^"]*\b` + strings.ToLower(callout) + `"`).MatchString(figures) {
			t.Errorf("the test site has no callout of kind %s", callout)
		}
	}
}

// The crawl serves the site as Pages would, under a path, and follows everything as a browser would.
func TestEveryLinkAndAssetWorksUnderAPath(t *testing.T) {
	var files map[string][]byte
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, ok := strings.CutPrefix(r.URL.Path, "/repo/")
		if strings.HasSuffix(r.URL.Path, "/") {
			name += "index.html"
		}
		if _, found := files[name]; !ok || !found {
			w.WriteHeader(http.StatusNotFound)
			name = "404.html"
		}
		w.Write(files[name])
	}))
	defer server.Close()
	base := server.URL + "/repo"
	files = mustBuild(t, &Builder{BaseURL: base}, testSite).Files

	missing := base + "/deep/down/missing.html"
	queue, bodies := []string{base + "/", base + "/sitemap.xml", missing}, map[string]string{}
	addresses := regexp.MustCompile(`(?:href|src)="([^"]*)"|url\("([^"]*)"\)|<loc>(.*?)</loc>|content="(http[^"]*)"`)
	scripts := regexp.MustCompile(`(?s)<script>.*?</script>`)
	for seen := map[string]bool{}; len(queue) > 0; queue = queue[1:] {
		here, _ := url.Parse(queue[0])
		fragment := here.Fragment
		here.Fragment = ""
		if !strings.HasPrefix(here.String(), base+"/") {
			t.Errorf("%v is outside the site", here)
			continue
		}
		if _, fetched := bodies[here.String()]; !fetched {
			response, err := server.Client().Get(here.String())
			if err != nil {
				t.Fatal(err)
			}
			body, _ := io.ReadAll(response.Body)
			response.Body.Close()
			if (response.StatusCode == http.StatusOK) == (here.String() == missing) {
				t.Errorf("%v: %s", here, response.Status)
			}
			if ending := here.Path[strings.LastIndex(here.Path, ".")+1:]; strings.Contains(" css js woff2 svg ", " "+ending+" ") && here.Query().Get("v") == "" {
				t.Errorf("%v has no content hash", here)
			}
			bodies[here.String()] = scripts.ReplaceAllString(string(body), "")
			for _, match := range addresses.FindAllStringSubmatch(bodies[here.String()], -1) {
				next, err := here.Parse(html.UnescapeString(strings.Join(match[1:], "")))
				if err == nil && next.Scheme != "data" && !strings.HasSuffix(here.Path, ".js") && !seen[next.String()] {
					seen[next.String()], queue = true, append(queue, next.String())
				}
			}
		}
		if fragment != "" && !strings.HasPrefix(fragment, sharedGame) && !strings.Contains(bodies[here.String()], `id="`+fragment+`"`) {
			t.Errorf("%v has no anchor %s", here, fragment)
		}
	}
	reached := map[string]bool{".nojekyll": true, "404.html": true}
	for address := range bodies {
		name, _, _ := strings.Cut(strings.TrimPrefix(address, base+"/"), "?")
		reached[name] = true
	}
	for _, name := range []string{workerPath, manifestPath} {
		reached[name] = bytes.Contains(files[source.HomePath], []byte(name))
	}
	reached[savedPath] = bytes.Contains(files[workerPath], []byte(savedPath))
	for name := range files {
		if !reached[name] {
			t.Errorf("nothing leads to %s", name)
		}
	}
}

func TestIDsAreUniqueAndTheOfflineCopyStandsAlone(t *testing.T) {
	files := mustBuild(t, new(Builder), testSite).Files
	for name, data := range files {
		if strings.HasSuffix(name, ".html") {
			checkIDs(t, name, data)
		}
	}
	for _, name := range []string{source.OfflinePath, source.NotFoundPath} {
		eachAttribute(files[name], func(key, value string) {
			wayHome := name == source.NotFoundPath && key == "href" && path.Base(value) == source.HomePath
			if (key == "href" || key == "src") && !wayHome && !strings.HasPrefix(value, "#") && !strings.HasPrefix(value, "data:") {
				t.Errorf("%s needs %s", name, value)
			}
		})
	}
	if size := len(files[source.OfflinePath]); size > 4_000_000 {
		t.Errorf("the offline copy has %d bytes", size)
	}
}

func TestAWrongRuleStopsEveryBuild(t *testing.T) {
	right := theorems
	defer func() { theorems = right }()
	theorems = new(*right)
	theorems.MoverWins = func(pos engine.Position) bool { return pos.Stones().Bit(0) == 1 }
	built, err := new(Builder).Build(t.Context(), folder(map[string]string{"content/index.md": "# Home"}))
	if built != nil || !strings.Contains(fault.Report(err, ""), "the smallest counterexample is 2:") {
		t.Errorf("got %v", err)
	}
}

func TestARebuildPlaysOnlyTheGamesThatChanged(t *testing.T) {
	files := map[string]string{"content/index.md": "`=b.n`", "content/games/a.yaml": "piles: 1", "content/games/b.yaml": "piles: 2"}
	builder := new(Builder)
	before := mustBuild(t, builder, folder(files))
	files["content/games/b.yaml"] = "piles: 3"
	after := mustBuild(t, builder, folder(files))
	if before.Games[0] != after.Games[0] || before.Games[1] == after.Games[1] || !bytes.Contains(after.Files[source.HomePath], []byte("<p>3</p>")) {
		t.Error("the wrong games were played again")
	}
}

// requiredKeys are what some kinds of figure cannot do without.
var requiredKeys = map[string]string{
	"digits": "value: longest\n", "exercise": "question: Q\nanswer: A\n",
	"challenge": "link: '[Play](index.md)'\n",
	"bet":       "right: a\nchoices: [{text: T, reply: R}, {text: U, reply: S}]\n",
	"quiz":      "right: a\nchoices: [{text: T, reply: R}, {text: U, reply: S}]\n",
}

func TestEveryKindOfFigureTakesAnyGame(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws every kind for six games")
	}
	files := map[string]string{}
	games := []string{"piles: 1", "piles: 0, 0, 5\nmax_moves: 0", "piles: 1..4\nfactor: 3", "piles: 1..7\nfactor: 1",
		"piles: 2^900, 3^500, 7\nalpha: random", "piles: 1..300\nalpha: smallest\nbeta: largest\nfactor: 10"}
	limited := map[string][]int{"disguise": {}, "openings": {}, "practice": {0, 1, 3, 4}, "blocks": {0, 2, 3, 5}, "grid": {0, 1, 2}, "grundy": {0, 1, 2, 3}}
	for i, game := range games {
		files[fmt.Sprintf("content/games/g%d.yaml", i)] = game
		for kind := range figure.Keys() {
			if only := limited[kind]; only == nil || slices.Contains(only, i) {
				files["content/index.md"] += fmt.Sprintf("```figure\nkind: %s\ngame: g%d\n%s```\n", kind, i, requiredKeys[kind])
			}
		}
		files["content/index.md"] += fenced("kind: binary", fmt.Sprint("game: g", i), "show: flips") + fenced("kind: shift", fmt.Sprint("game: g", i), "show: bundles")
	}
	page := string(mustBuild(t, new(Builder), folder(files)).Files[source.HomePath])
	if got, want := strings.Count(page, "<figure"), strings.Count(files["content/index.md"], "```figure"); got != want {
		t.Errorf("%d figures of %d", got, want)
	}
	if junk := regexp.MustCompile(`.{40}(NaN|Infinity|undefined|ZgotmplZ|<no value>|%!).{20}`).FindString(page); junk != "" {
		t.Error(junk)
	}
}
