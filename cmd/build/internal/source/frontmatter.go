package source

import (
	"errors"
	"math"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// FrontMatter is what the YAML at the top of a chapter says.
type FrontMatter struct {
	Title       *fault.Source
	Description *fault.Source
	Weight      float64
	AtFoot      bool // The chapter is listed at the foot of pages, and not at the top.
	Unprinted   bool // The handout leaves the chapter out.
}

// unweighted puts a page without a weight after those that have one.
const unweighted = math.MaxFloat64

// FrontKeys are the keys that front matter may have.
var FrontKeys = []string{"title", "description", "weight", "draft", "listed_at", "in_handout"}

// isOurKey reports whether a key is one of those, or a slip for one.
// A key that only rhymes with one, as height does with weight, is another word.
func isOurKey(key string) bool {
	key = input.Fold(key)
	ours, isNear := fault.Nearest(key, FrontKeys)
	rhymes := isNear && key != ours && key[1:] == ours[1:]
	return isNear && fault.IsSlip(key, ours) && !rhymes
}

// readFrontMatter ignores another generator's key, with a warning, unless that may have been meant to hide the page.
func readFrontMatter(text *fault.Source) (front FrontMatter, draft bool, err error) {
	root, ignored, yamlErr := input.ParseYAMLExcept(text, func(key, value string, holdsKeys bool) bool {
		return !isOurKey(key) && !mayHide(key, value, holdsKeys)
	})
	keys, keysErr := root.Map(append(slices.Clone(FrontKeys), "private", "hidden", "published")...)
	title, titleErr := keys["title"].Title()
	description, descriptionErr := keys["description"].Title()
	weight, weightErr := keys["weight"].Decimal(unweighted)
	draft, draftErr := readDraft(text, keys)
	place, placeErr := keys["listed_at"].Choice("place", []string{"top", "foot"})
	printed, printedErr := keys["in_handout"].Bool()
	front = FrontMatter{
		Title: title, Description: description, Weight: weight,
		AtFoot: place == "foot", Unprinted: keys["in_handout"].Given() && !printed,
	}
	errs := []error{yamlErr, keysErr, titleErr, descriptionErr, weightErr, draftErr, placeErr, printedErr}
	for _, key := range ignored[:min(len(ignored), fault.MostPerFile)] {
		name, _ := key.Text() // A key is a single value.
		advice := "remove it"
		if meant, found := fault.Guess(name, FrontKeys); found {
			advice = "did you mean “" + meant + "”?"
		}
		errs = append(errs, key.Place().Warnf("the key %v means nothing here, and is ignored; %s", key, advice))
	}
	return front, draft, errors.Join(errs...)
}
