package site

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/parallel"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

var (
	slipCount  = flag.Int("slips", 3, "how many typing slips to make in each file")
	slipSource = flag.String("src", "../../testdata/site", "the site in which to make them")
)

// mistype makes one slip in a text. It returns what it did, and the new text.
func mistype(random *rand.Rand, text string) (slip, typed string) {
	runes := []rune(text)
	at := random.IntN(len(runes))
	// Most letters are in prose, where a slip is harmless, so look a little further for a sign.
	for tries := random.IntN(20); tries > 0 && (unicode.IsLetter(runes[at]) || runes[at] == ' '); tries-- {
		at = random.IntN(len(runes))
	}
	before, character, after := string(runes[:at]), string(runes[at]), string(runes[at+1:])
	lineStart := strings.LastIndexByte(before, '\n') + 1
	where := fmt.Sprintf("line %d, after %q: ", 1+strings.Count(before, "\n"), before[lineStart:])
	switch random.IntN(5) {
	case 0:
		return where + "a character doubled", before + character + character + after
	case 1:
		return where + "the line indented", text[:lineStart] + []string{" ", "    ", "\t"}[random.IntN(3)] + text[lineStart:]
	case 2:
		_, rest, _ := strings.Cut(text[lineStart:], "\n")
		return where + "the line deleted", text[:lineStart] + rest
	}
	return where + "a character lost", before + after
}

var (
	located = regexp.MustCompile(`^content[^:\n]*(?::\d+:\d+)?: `)
	// leaked matches a keyword of a comment, outside code.
	leaked = regexp.MustCompile(`(?:expect|if): [a-z-]+\.[a-z]|endif`)
)

func TestATypingSlipGivesASiteOrALocatedMessage(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the test site for every slip")
	}
	root := os.DirFS(*slipSource)
	names, _ := input.List(root, "content", nil)
	files := map[string]string{}
	for _, name := range names {
		data, _ := fs.ReadFile(root, name)
		files[name] = string(data)
	}
	check := func(slip string, files map[string]string) {
		var built *Site
		var err error
		if failure := parallel.Try(func() { built, err = new(Builder).Build(t.Context(), folder(files)) }); failure != nil {
			t.Errorf("%s: %v", slip, failure)
		} else if report := fault.Report(err, ""); built == nil && !located.MatchString(report) {
			t.Errorf("%s: %q", slip, report)
		} else if built != nil && report == "" {
			for page, data := range built.Files {
				if strings.HasSuffix(page, ".html") && page != source.OfflinePath && leaked.Match(data) {
					t.Errorf("%s: %s shows a comment", slip, page)
				}
			}
		}
	}
	random := rand.New(rand.NewPCG(29, 1))
	for _, name := range names {
		if !strings.HasSuffix(name, ".md") && !input.IsYAML(name) {
			continue
		}
		slipped := maps.Clone(files)
		for range *slipCount {
			var slip string
			slip, slipped[name] = mistype(random, files[name])
			check(name+", "+slip, slipped)
		}
		delete(slipped, name)
		check(name+" deleted", slipped)
	}
}

func TestATypoInAGameWhosePilesAreBorrowedIsLocated(t *testing.T) {
	built, report := try(t, map[string]string{"games/g.yaml": "title: Warm-up: three piles\npiles: 1, 2", "index.md": fenced("kind: board", "piles: =g.piles")})
	if built != nil || !strings.HasPrefix(report, "content/games/g.yaml:1:") || strings.Contains(report, "index.md") {
		t.Error(report)
	}
}
