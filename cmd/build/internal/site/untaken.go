package site

import (
	"errors"
	"html/template"
	"maps"
	"slices"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/comment"
)

// A branch that is not taken today may be taken next year. So it is rendered too, only to warn of what would then stop the build.

// untakenHooks check what such a branch refers to, and ask nothing of the site.
type untakenHooks struct{ *writer }

// checkUntaken returns those warnings. It notes the branches' ids and anchors, which can be compared once every page is laid out.
func (w *writer) checkUntaken() error {
	spans := slices.SortedFunc(slices.Values(w.page.checked.Untaken), func(a, b comment.Span) int { return a.From - b.From })
	if spans == nil {
		return nil
	}
	isUntaken := func(at fault.Place) bool { return at.Source.Name == w.page.File && comment.AnyHolds(spans, at) }
	w.body.possibleIDs = slices.Collect(maps.Keys(w.page.possibleLabels.byID))
	var warnings []error
	for _, document := range w.page.Prose.Documents() {
		page := markdown.Page{Values: w.page.checked.StandIns, Hooks: untakenHooks{w}, Macros: w.sources.Settings.Macros}
		page.BorrowMacros(&w.markdown)
		html, err := page.RenderUntaken(w.ctx, document, isUntaken)
		for key, value := range attributes(findTags(string(html)).tags) {
			if key == "id" {
				w.body.possibleIDs = append(w.body.possibleIDs, value)
			}
		}
		for _, f := range fault.Each(fault.Faults(err)) {
			if isUntaken(f.Place) {
				warnings = append(warnings, inUntakenBranch(f))
			}
		}
	}
	w.body.untakenAnchors = slices.DeleteFunc(w.body.untakenAnchors, func(a anchor) bool { return !isUntaken(a.at) })
	return errors.Join(warnings...)
}

func inUntakenBranch(f *fault.Fault) error {
	return f.Place.Warnf("%s (in a branch that is not taken now)", f.Message)
}

func (untakenHooks) Figure(_ *markdown.Figure, _ markdown.Label, picture, caption template.HTML) (template.HTML, error) {
	return picture + caption, nil
}

func (h untakenHooks) Link(destination string, image bool, at fault.Place) (markdown.Target, error) {
	l, err := h.sources.Follow(h.page.Path, destination, image)
	if err != nil || l.Target == "" {
		return markdown.Target{Address: destination}, err
	}
	if l.Fragment != "" && gameIn(l.Fragment) == "" {
		h.body.untakenAnchors = append(h.body.untakenAnchors, anchor{l, at})
	}
	return markdown.Target{Address: destination}, h.sources.CheckDraftLink(h.page.Path, l.Target, at)
}

func (h untakenHooks) Equation(name string, _ fault.Place) (markdown.Target, error) {
	target := markdown.Target{Label: &markdown.Label{Number: "1"}}
	for _, page := range h.index.entries() {
		if _, possible := page.possibleLabels.byID["equation:"+name]; possible {
			return target, nil
		}
	}
	_, err := h.index.findEquation(h.page, name)
	return target, err
}

// checkUntakenAnchor takes nil for a target that is not a page.
func checkUntakenAnchor(a anchor, target *document) error {
	if target == nil || slices.Contains(target.body.possibleIDs, a.Fragment) {
		return nil
	}
	for _, f := range fault.Each(checkAnchor(a, target)) {
		return inUntakenBranch(f)
	}
	return nil
}
