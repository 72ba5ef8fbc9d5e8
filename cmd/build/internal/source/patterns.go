package source

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/git-pkgs/gitignore"
	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// Patterns are the files and folders that site.yaml lists under publish.
type Patterns []pattern

type pattern struct {
	node     input.Node
	matcher  *gitignore.Matcher
	reveals  bool // It spells out a name that starts with _, which no wildcard matches.
	excludes bool // It starts with !.
}

func readPatterns(list input.Node) (all Patterns, err error) {
	var errs []error
	for _, node := range list.List() {
		text, err := node.Text()
		errs = append(errs, err)
		if text != "" {
			text, excludes := strings.CutPrefix(text, "!")
			p := pattern{node, gitignore.New(""), underscored(text) || excludes, excludes}
			p.matcher.AddPatterns([]byte(path.Join("/", norm.NFC.String(text))), "")
			all = append(all, p)
		}
	}
	return all, errors.Join(errs...)
}

func underscored(name string) bool { return strings.Contains("/"+name, "/_") }

func (p pattern) matches(name string) bool {
	return p.matcher.MatchPath(name, false) && (p.reveals || !underscored(name))
}

// match reports whether a file is listed. An exception counts wherever it stands in the list.
func (all Patterns) match(name string) bool {
	return !all.exclude(name) && slices.ContainsFunc(all, func(p pattern) bool { return p.matches(name) })
}

func (all Patterns) exclude(name string) bool {
	return slices.ContainsFunc(all, func(p pattern) bool { return p.excludes && p.matches(name) })
}

// Find returns the names that match, and warns of a pattern that none does.
func (all Patterns) Find(names []string) (found []string, err error) {
	var errs []error
	for _, p := range all {
		if !p.excludes && !slices.ContainsFunc(names, p.matches) {
			errs = append(errs, p.node.Place().Warnf("%v matches no file to copy; write its path from content, as in sheets/*.pdf", p.node))
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return !all.match(name) }), errors.Join(errs...)
}
