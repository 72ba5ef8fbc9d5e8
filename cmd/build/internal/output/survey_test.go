package output

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

func (t tree) signed() tree {
	pages := tree{}
	for name, text := range t {
		pages[name] = string(Sign(name, []byte(text)))
	}
	return pages
}

func drop(t *testing.T, folder string, names ...string) {
	t.Helper()
	for _, name := range names {
		if err := os.RemoveAll(filepath.Join(folder, name)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestASignatureIsOneComment(t *testing.T) {
	for _, name := range []string{"a.html", "a-->b.html", "a---b--!>.html", "<!--\n é%.html"} {
		page := Sign(name, []byte("text"))
		inside := strings.TrimSuffix(strings.TrimPrefix(string(page), "text\n<!--"), "-->\n")
		if _, intact := signature(name, page); !intact || strings.Contains(inside, "--") || strings.ContainsAny(inside, "<>\n") {
			t.Errorf("%q: %s", name, page)
		}
	}
}

func TestPagesAreKnownWithNoManifest(t *testing.T) {
	folder, old := t.TempDir(), tree{"index.html": "old", "gone.html": "gone"}.signed()
	mustWrite(t, folder, old.with(tree{"a.png": "a"}))
	drop(t, folder, manifestName, lastBuild)
	mine := tree{"copy.html": old["gone.html"], "nested/index.html": old["index.html"]}
	put(t, folder, mine)
	next := tree{"index.html": "new"}.signed()
	mustWrite(t, folder, next.with(tree{"a.png": "a"}))
	mustWrite(t, folder, next)
	holds(t, folder, next.with(mine))
}

func TestAnEditedPageIsWithdrawnEvenWithNoManifest(t *testing.T) {
	folder, edits, site := t.TempDir(), t.TempDir(), tree{"a.html": "a"}.signed()
	mustWrite(t, folder, site)
	mine := site["a.html"] + "my words"
	put(t, folder, tree{"a.html": mine})
	drop(t, folder, manifestName, lastBuild)
	if _, err := Write(folder, nil, edits); err == nil || fault.Fatal(err) {
		t.Errorf("want a warning, got %v", err)
	}
	holds(t, folder, tree{})
	holds(t, edits, tree{".gitignore": "*\n", "a." + hash([]byte(mine))[:8] + ".html": mine})
}

func TestALostManifestAdoptsNothingKnownToBeTheAuthors(t *testing.T) {
	folder, cname := published(t), tree{"CNAME": theirs["CNAME"]}
	mustWrite(t, folder, cname)
	put(t, folder, tree{"merged.html": "from another clone"}.signed())
	mustWrite(t, folder, cname)
	mustWrite(t, folder, nil)
	holds(t, folder, theirs)
}

func TestTheAuthorMayReuseANameThatTheBuildGaveUp(t *testing.T) {
	for _, gone := range [][]string{nil, {"a.png"}} {
		folder, image := t.TempDir(), tree{"a.png": "a"}
		mustWrite(t, folder, image)
		drop(t, folder, gone...)
		mustWrite(t, folder, nil)
		put(t, folder, image)
		mustWrite(t, folder, nil)
		holds(t, folder, image)
	}
}

func TestARememberedNameWithOtherBytesIsTheAuthors(t *testing.T) {
	folder, mine := t.TempDir(), tree{"a.png": "mine"}
	mustWrite(t, folder, tree{"a.png": "a"})
	put(t, folder, mine.with(tree{manifestName: `{"format": 1, "files": {}}`}))
	if _, err := Write(folder, tree{"a.png": "b"}.files(), t.TempDir()); !fault.Fatal(err) {
		t.Errorf("want a refusal, got %v", err)
	}
	holds(t, folder, mine)
}

func TestLineEndingsFromWindowsAreNoEdit(t *testing.T) {
	folder, site := t.TempDir(), tree{"a.html": "a\n"}.signed().with(tree{"b.css": "b\n"})
	mustWrite(t, folder, site)
	for name, text := range site {
		put(t, folder, tree{name: strings.ReplaceAll(text, "\n", "\r\n")})
	}
	mustWrite(t, folder, nil)
	holds(t, folder, tree{})
}

func TestAccentsMayBecomeComposed(t *testing.T) {
	const decomposed, composed = "e\u0301.png", "\u00e9.png"
	for _, oneFile := range []bool{false, true} {
		folder := t.TempDir()
		mustWrite(t, folder, tree{decomposed: "old"})
		if oneFile { // as on macOS, where the second name exists already
			if err := os.Link(filepath.Join(folder, decomposed), filepath.Join(folder, composed)); err != nil && !errors.Is(err, os.ErrExist) {
				t.Skip("no hard links here:", err)
			}
		}
		mustWrite(t, folder, tree{composed: "new"})
		holds(t, folder, tree{composed: "new"})
	}
}

func TestTheCopyIsNotWrittenThroughALink(t *testing.T) {
	folder, mine := t.TempDir(), tree{"app/manifest.json": "mine"}
	put(t, folder, mine)
	if err := os.Symlink("app", filepath.Join(folder, lastBuild)); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	if _, err := Write(folder, newSite.files(), t.TempDir()); !fault.Fatal(err) {
		t.Errorf("want a refusal, got %v", err)
	}
	holds(t, folder, mine)
}
