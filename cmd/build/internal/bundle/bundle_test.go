package bundle

import (
	"os"
	"regexp"
	"slices"
	"testing"
)

func TestEveryBuiltInFileIsInABundleOrDrawsAStillPicture(t *testing.T) {
	made, err := BuiltIn.ForBrowsers()
	if err != nil {
		t.Fatal(err)
	}
	for name := range builtIn() {
		if !slices.Contains(made.Imported, name) && !slices.Contains(Ours("static/js/draw/*"), name) {
			t.Errorf("nothing imports %s", name)
		}
	}
}

func TestTheLintersKnowTheSameBrowsers(t *testing.T) {
	text, err := os.ReadFile("../../../../.tools/browsers.mjs")
	if err != nil {
		t.Fatal(err)
	}
	var linted, built []string
	for _, match := range regexp.MustCompile(`'\w+ ([\d.]+)'`).FindAllStringSubmatch(string(text), -1) {
		linted = append(linted, match[1])
	}
	for _, browser := range browsers {
		built = append(built, browser.Version)
	}
	if !slices.Equal(linted, built) {
		t.Errorf("the linters allow for %v, and the bundles for %v", linted, built)
	}
}
