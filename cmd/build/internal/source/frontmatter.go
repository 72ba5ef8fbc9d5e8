package source

import (
	"cmp"
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// FrontMatter is what the YAML at the top of a chapter says.
type FrontMatter struct {
	Title       *fault.Source
	Description *fault.Source
	Weight      float64
	draft       bool
	AtFoot      bool // The chapter is listed at the foot of pages, and not at the top.
	Unprinted   bool // The handout leaves the chapter out.
}

// unweighted puts a page without a weight after those that have one.
const unweighted = math.MaxFloat64

var (
	// FrontKeys are the keys that front matter may have.
	FrontKeys = []string{"title", "description", "weight", "draft", "listed_at", "in_handout"}
	// draftKeys are ours and other generators', each with the value that makes a page a draft.
	draftKeys = map[string]bool{"draft": true, "private": true, "hidden": true, "published": false}

	// hiding matches a line of front matter that is plainly meant to keep a page from readers.
	hiding = regexp.MustCompile(`(?im)^(?:[ \t]*draft|(?:is.?)?(?:draft|private|hidden|hide|unlisted|unpublished|secret|wip|exclude|ignore))\W?\s*:\W+(?:true|yes|on|1)\b|` +
		`^(?:is.?)?(?:publish|published|public|visible|listed)\W+(?:false|no|off|0)\b|^(?:status|state|visibility)\W+(?:draft|private|hidden|unlisted|unpublished|wip)\b`)
	// strayDraftKey matches such a line in the text. With a capital and a yes, it may well be prose.
	strayDraftKey = regexp.MustCompile(`(?m)^\{?[ \t"]*(?:(?i:(?:draft|private|hidden)"?[ \t]*[:=][ \t"]*true|published"?[ \t]*[:=][ \t"]*false)|` +
		`(?:draft|private|hidden): *yes|published: *no|status: *draft)[ \t",}]*(?:#.*)?$`)
	yesOrNo = regexp.MustCompile(`(?i)^(?:true|false|yes|no|on|off|[01])$`)
)

func readFrontMatter(text *fault.Source) (FrontMatter, error) {
	root, ignored, yamlErr := input.ParseYAMLExcept(text, isForeign)
	keys, keysErr := root.Map(append(slices.Clone(FrontKeys), "private", "hidden", "published")...)
	title, titleErr := keys["title"].Title()
	description, descriptionErr := keys["description"].Title()
	weight, weightErr := keys["weight"].Decimal(unweighted)
	front := FrontMatter{Title: title, Description: description, Weight: weight}
	errs := []error{yamlErr, keysErr, titleErr, descriptionErr, weightErr}
	if keys["listed_at"].Given() {
		place, err := keys["listed_at"].Choice("place", []string{"top", "foot"})
		front.AtFoot = place == "foot"
		errs = append(errs, err)
	}
	if keys["in_handout"].Given() {
		printed, err := keys["in_handout"].Bool()
		front.Unprinted = !printed
		errs = append(errs, err)
	}
	for key, hides := range draftKeys {
		is, err := keys[key].Bool()
		if keys[key].Given() && err == nil && is == hides {
			front.draft = true
		}
		errs = append(errs, err)
	}
	if at := hiding.FindStringIndex(text.Text); at != nil && !front.draft {
		errs = append(errs, text.At(at[0]).Errorf("this does not hide the page here, so it would be published; write draft: true, at the start of a line"))
	}
	for _, key := range ignored[:min(len(ignored), fault.MostPerFile)] {
		name, _ := key.Text() // A key is a single value.
		errs = append(errs, key.Place().Warnf("the key %v means nothing here, and is ignored; %s", key, foreignAdvice(name)))
	}
	return front, errors.Join(errs...)
}

// checkLateFrontMatter refuses a page whose front matter would have hidden it, but was read as text.
func checkLateFrontMatter(p Prose) error {
	if p.Document == nil {
		return nil
	}
	at, found := p.Document.Find(strayDraftKey)
	for _, remark := range p.Document.Remarks() {
		if !found && strayDraftKey.MatchString(remark.Text) {
			at = remark.At(0)
			found = true
		}
	}
	if found {
		return at.Errorf("this is not front matter, so the page would be published; start the file with a line of ---, then draft: true, then ---")
	}
	return nil
}

// isForeign tells another generator's key from one of ours, however that is misspelt.
func isForeign(key, value string) bool {
	key, _, _ = strings.Cut(input.Fold(fault.Clip(key, 40)), ":")
	key = strings.Trim(key, "“”‘’")
	near := func(ours string) bool { return levenshtein.ComputeDistance(key, ours) <= 2 }
	_, boolean := fault.Nearest(value, []string{"true", "false"})
	for ours := range draftKeys {
		// published may be a date or a journal, and publisher is no slip.
		if key == ours && (key != "published" || boolean || len(value) < 2) || near(ours) && key != "publisher" && yesOrNo.MatchString(value) {
			return false
		}
	}
	return !slices.ContainsFunc(FrontKeys, near) || slices.Contains([]string{"time", "file", "site", "cite", "table", "height"}, key)
}

func foreignAdvice(key string) string {
	const describe, order = "write description instead", "write weight instead"
	return cmp.Or(map[string]string{
		"summary": describe, "excerpt": describe, "abstract": describe, "desc": describe,
		"order": order, "nav_order": order, "sidebar_position": order,
		"slug": "a page's address comes from its file's name", "permalink": "a page's address comes from its file's name",
	}[input.Fold(key)], "remove it")
}
