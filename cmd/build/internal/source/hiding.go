package source

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// This file has one rule: what may be meant to hide a page either hides it, or stops the build.

var (
	// draftKeys are ours and other generators', each with the value that makes a page a draft.
	draftKeys = map[string]bool{"draft": true, "private": true, "hidden": true, "published": false}

	// hiding matches a line of front matter that is plainly meant to keep a page from readers.
	hiding = regexp.MustCompile(`(?im)^(?:[ \t]*draft|(?:is.?)?(?:draft|private|hidden|hide|unlisted|unpublished|secret|wip|exclude|ignore))\W?\s*:\W+(?:true|yes|on|1)\b|` +
		`^(?:is.?)?(?:publish|published|public|visible|listed)\W+(?:false|no|off|0)\b|^(?:status|state|visibility)\W+(?:draft|private|hidden|unlisted|unpublished|wip)\b`)
	// strayDraftKey matches such a line in the text. With a capital and a yes, it may well be prose.
	strayDraftKey = regexp.MustCompile(`(?m)^(?:\{?[ \t"]*|-+)(?:(?i:(?:draft|private|hidden)"?[ \t]*[:=][ \t"]*true|published"?[ \t]*[:=][ \t"]*false)|` +
		`(?:draft|private|hidden): *yes|published: *no|status: *draft)[ \t",}]*(?:#.*)?$`)
	yesOrNo = regexp.MustCompile(`(?i)^(?:true|false|yes|no|on|off|[01])$`)
)

// mayHide reports whether a key may have been meant to hide the page, or to keep it out of the handout.
func mayHide(key, value string, holdsKeys bool) bool {
	key, _, lacksSpace := strings.Cut(input.Fold(fault.Clip(key, 40)), ":")
	key = strings.Trim(key, "“”‘’")
	isNear := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return levenshtein.ComputeDistance(key, word) <= 2 })
	}
	_, isNearAnswer := fault.Nearest(value, []string{"true", "false"})

	alwaysHides := isNear("draft", "in_handout") || key == "private" || key == "hidden"
	// Other generators' keys are close to ordinary words, so it takes a yes or a no to make one count.
	isAnswered := isNear("private", "hidden", "published") && yesOrNo.MatchString(value) ||
		key == "published" && (isNearAnswer || len(value) < 2)
	// A slip can leave the key that hides inside another, as in “title:A draft: true”.
	swallowsAKey := isNear(FrontKeys...) && (holdsKeys || lacksSpace)
	return alwaysHides || isAnswered || swallowsAKey
}

// readDraft reports whether some front matter makes its page a draft.
func readDraft(text *fault.Source, keys map[string]input.Node) (draft bool, err error) {
	var errs []error
	for key, hides := range draftKeys {
		value, err := keys[key].Bool()
		if keys[key].Given() && err == nil && value == hides {
			draft = true
		}
		errs = append(errs, err)
	}
	if at := hiding.FindStringIndex(text.Text); at != nil && !draft {
		errs = append(errs, text.At(at[0]).Errorf("this does not hide the page here, so it would be published; write draft: true, at the start of a line"))
	}
	return draft, errors.Join(errs...)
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
