package anchors

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Set holds the ids that a page has used. Its zero value is empty.
type Set struct{ uses map[string]int }

// Claim adds an id that an author chose, and reports whether it was free.
func (s *Set) Claim(id string) bool { return s.unique(id) == id }

// ForHeading adds and returns a heading's id, and then any that older links may use.
// Chosen is the heading's {#name}, which must have been claimed, or "".
func (s *Set) ForHeading(words, chosen string) (ids []string) {
	if chosen != "" {
		ids = append(ids, chosen)
	}
	if Slug(words) == chosen {
		return ids
	}
	ids = append(ids, s.unique(Slug(words)))
	if chosen != "" { // GitHub takes the name for more of the words.
		words += " " + chosen
	}
	const apart = "earlier:" // Repeats of the earlier slugs are counted by themselves.
	earlier := strings.TrimPrefix(s.unique(apart+earlierSlug(words)), apart)
	if s.uses[earlier] == 0 {
		ids = append(ids, s.unique(earlier))
	}
	return ids
}

// unique adds a slug, with a number after it if the page has used it already.
func (s *Set) unique(slug string) string {
	if s.uses == nil {
		s.uses = map[string]int{}
	}
	id := slug
	for s.uses[id] > 0 {
		id = fmt.Sprintf("%s-%d", slug, s.uses[slug])
		s.uses[slug]++
	}
	s.uses[id] = 1
	return id
}

// Slug makes an id of some words as GitHub does. It has no colon, which every other id on a page has.
func Slug(words string) string {
	isSpace := func(r rune) bool { return r == ' ' }
	return slugOf(words, isSpace, unicode.Nd, unicode.Nl, unicode.Pc, unicode.Other_Alphabetic)
}

// earlierSlug keeps ² and ½, and makes a hyphen of any kind of space.
func earlierSlug(words string) string { return slugOf(words, unicode.IsSpace, unicode.N) }

func slugOf(words string, isSpace func(rune) bool, kept ...*unicode.RangeTable) string {
	return cmp.Or(strings.Map(func(r rune) rune {
		switch {
		case isSpace(r):
			return '-'
		case unicode.In(r, unicode.L, unicode.M) || unicode.In(r, kept...) || r == '-' || r == '_':
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFC.String(words)), "section")
}
