package site

import (
	"bytes"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

const (
	draftMark = "---\ndraft: true\n---\n"
	examGame  = "title: SECRET\npiles: 5, 6, 7\n"
)

// usesOfExam are the ways in which a page can use the game exam.
var usesOfExam = []string{
	"Who wins on `=exam.piles`?", `$\val{exam.n}$`, "<!-- expect: exam.p = 3 -->", "<!-- if: 1 = 0 -->`=exam.n`<!-- endif -->",
	fenced("kind: board", "game: exam"), fenced("kind: board", "piles: =exam.piles"), fenced("kind: play", "piles: 1, 2", "offer: [exam]"),
	"[It](games/exam.yaml)", "[It](games/exam.html)", "[It](#page=exam)", fenced("kind: play", "piles: 1, 2") + "\n[It](#game=exam)",
}

func TestADraftKeepsItsGameBack(t *testing.T) {
	for _, use := range append(usesOfExam, "<!-- if: never ended -->`=exam.n`") {
		content := map[string]string{"next.md": draftMark + use, "games/exam.yaml": examGame}
		if built, report := try(t, content); built != nil || !strings.HasPrefix(report, "content/games/exam.yaml: only a draft, content/next.md") {
			t.Errorf("%q: %s", use, report)
		}
		content["games/exam.yaml"] = examGame + "draft: true"
		built, report := try(t, content)
		if built == nil || report != "" {
			t.Fatalf("%q: %s", use, report)
		}
		for name, data := range built.Files {
			if bytes.Contains(data, []byte("SECRET")) || strings.Contains(name, "exam") {
				t.Errorf("%q: %s holds the draft's game", use, name)
			}
		}
	}
}

func TestAGameIsPublishedIfItSaysSoOrAPublishedPageUsesIt(t *testing.T) {
	for _, content := range []map[string]string{
		{"next.md": draftMark + "`=exam.n`", "games/exam.yaml": examGame + "draft: false"},
		{"next.md": draftMark + "`=exam.n`", "games/exam.yaml": examGame, "now.md": "`=exam.p`"},
		{"next.md": draftMark + "Good luck in the exam. [Later](later.md)", "later.md": draftMark, "games/exam.yaml": examGame},
	} {
		if built, report := try(t, content); built == nil || built.Files["games/exam.html"] == nil {
			t.Errorf("%q: %s", content, report)
		}
	}
}

func TestAPublishedPageMayNotUseAGameThatIsADraft(t *testing.T) {
	for _, use := range usesOfExam {
		content := map[string]string{"now.md": use, "games/exam.yaml": examGame + "draft: true"}
		if built, report := try(t, content); built != nil || !strings.Contains(report, "this uses exam, which is a draft") || strings.Contains(report, "there is no") {
			t.Errorf("%q: %s", use, report)
		}
	}
	content := map[string]string{"games/exam.yaml": examGame + "draft: true", "games/twin.yaml": "piles: =exam.piles"}
	if built, report := try(t, content); built != nil || !strings.HasPrefix(report, "content/games/twin.yaml:1:8: this uses exam") {
		t.Error(report)
	}
}

func TestOnlyAPreviewHasAGalleryOfDrafts(t *testing.T) {
	files := folder(map[string]string{"content/index.md": "# Home", "content/next.md": draftMark + "[Games](games/) `=exam.n`",
		"content/games/exam.yaml": examGame + "draft: true"})
	for _, previewed := range []bool{false, true} {
		built, err := (&Builder{Drafts: previewed}).Build(t.Context(), files)
		if err != nil {
			t.Fatal(fault.Report(err, ""))
		}
		for _, name := range []string{"games/index.html", "games/exam.html"} {
			if has := built.Files[name] != nil; has != previewed {
				t.Errorf("with previewed %v, having %s is %v", previewed, name, has)
			}
		}
	}
}

func TestADraftGameMayNotTakeTheGallerysPlace(t *testing.T) {
	built, report := try(t, map[string]string{"games/index.yaml": examGame + "draft: true", "games/other.yaml": "piles: 1"})
	if built != nil || !strings.Contains(report, "would both become games/index.html") {
		t.Error(report)
	}
}
