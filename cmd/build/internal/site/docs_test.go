package site

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/figure"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/callouts"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

func doc(t *testing.T, name string) string {
	text, err := os.ReadFile("../../../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// An example is a fenced block under a line that names its file.
func TestTheManualsExamplesBuild(t *testing.T) {
	manual := doc(t, "guide.md") + doc(t, "authoring.md") + doc(t, "markdown.md") + doc(t, "figures.md")
	files := map[string]string{}
	for _, match := range regexp.MustCompile("(?m)^`(content/.*)`:\n\n(`+).*\n").FindAllStringSubmatchIndex(manual, -1) {
		text, _, _ := strings.Cut(manual[match[1]:], "\n"+manual[match[4]:match[5]]+"\n")
		files[manual[match[2]:match[3]]] = text
	}
	built := mustBuild(t, new(Builder), folder(files))
	if home := string(built.Files[source.HomePath]); len(files) != 7 || !strings.Contains(home, "have nim-sum 0, so") {
		t.Errorf("built %d examples, and the home page is\n%s", len(files), home)
	}
}

func TestTheManualNamesEverything(t *testing.T) {
	values := sample.ValueNames()
	for _, suffix := range sample.Endings {
		values = append(values, "."+suffix)
	}
	for page, names := range map[string][]string{
		"games.md": sample.Keys, "values.md": values, "markdown.md": slices.Concat(callouts.Names, source.FrontKeys),
		"reference.md": source.SettingKeys,
	} {
		for _, name := range names {
			if !strings.Contains(doc(t, page), "`"+name+"`") {
				t.Errorf("%s leaves out %s", page, name)
			}
		}
	}
	for kind, keys := range figure.Keys() {
		row := regexp.MustCompile("(?m)^\\| `"+kind+"`( ✋)? \\|.*\\|.*\\|$").FindAllString(doc(t, "figures.md"), 1)
		if len(row) == 0 || slices.ContainsFunc(keys, func(key string) bool { return !strings.Contains(row[0], "`"+key+"`") }) {
			t.Errorf("figures.md leaves out the figure %s, or one of its keys %v", kind, keys)
		}
	}
}
