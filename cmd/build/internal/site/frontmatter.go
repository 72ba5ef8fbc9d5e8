package site

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// frontMatter is what the YAML at the top of a chapter says.
type frontMatter struct {
	title, description string
	weight             int
	draft              bool
}

// unweighted puts a page without a weight after those that have one.
const unweighted = math.MaxInt32

var frontKeys = []string{"title", "description", "weight", "draft"}

func readFrontMatter(text *fault.Source) (frontMatter, error) {
	root, ignored, yamlErr := input.ParseYAMLExcept(text, isForeignKey)
	keys, keysErr := root.Map(frontKeys...)
	title, titleErr := keys["title"].Prose()
	description, descriptionErr := keys["description"].Prose()
	weight, weightErr := keys["weight"].Int(-1_000_000_000, 1_000_000_000, unweighted)
	draft, draftErr := keys["draft"].Bool()
	errs := []error{yamlErr, keysErr, titleErr, descriptionErr, weightErr, draftErr}
	for _, key := range ignored[:min(len(ignored), fault.MostPerFile)] {
		name, _ := key.Text() // it is a single value
		errs = append(errs, key.Place().Warnf("the key %v means nothing here, and is ignored; %s", key, foreignAdvice(name)))
	}
	return frontMatter{title, description, weight, draft}, errors.Join(errs...)
}

// isForeignKey tells another generator's key from one of ours, however that is misspelt.
func isForeignKey(key string) bool {
	key, _, _ = strings.Cut(input.Fold(fault.Clip(key, 40)), ":")
	key = strings.Trim(key, "“”‘’")
	near := func(ours string) bool { return levenshtein.ComputeDistance(key, ours) <= 2 }
	return !slices.ContainsFunc(frontKeys, near) || slices.Contains([]string{"time", "file", "site", "cite", "table", "height"}, key)
}

func foreignAdvice(key string) string {
	const describe, order, hide = "write description instead", "write weight instead", "to leave the page out, write draft: true"
	return cmp.Or(map[string]string{
		"summary": describe, "excerpt": describe, "abstract": describe, "desc": describe,
		"order": order, "nav_order": order, "sidebar_position": order,
		"published": hide, "publish": hide, "hidden": hide,
		"slug": "a page's address comes from its file's name", "permalink": "a page's address comes from its file's name",
	}[input.Fold(key)], "remove it")
}
