package source

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/git-pkgs/gitignore"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// Patterns are the files and folders that site.yaml lists under publish.
type Patterns []pattern

type pattern struct {
	node     input.Node
	path     string // It is as typed, without any !.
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
			p := pattern{node, text, gitignore.New(""), underscored(text) || excludes, excludes}
			p.matcher.AddPatterns([]byte(path.Join("/", input.FoldPath(text))), "")
			all = append(all, p)
		}
	}
	return all, errors.Join(errs...)
}

func underscored(name string) bool { return strings.Contains("/"+name, "/_") }

func (p pattern) matches(name string) bool {
	return p.matcher.MatchPath(input.FoldPath(name), false) && (p.reveals || !underscored(name))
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

// checkExceptions refuses an exception that excepts nothing, since the file that it was meant for would be published.
// One for a file that is ignored too may well match nothing, since a clone lacks that file.
func (all Patterns) checkExceptions(files []string, ignores *input.Ignores) error {
	var names []string
	for _, file := range slices.Concat(files, ignores.Skipped()) {
		names = append(names, inContent(file))
	}
	var errs []error
	for _, p := range all {
		if !p.excludes || slices.ContainsFunc(names, p.matches) {
			continue
		}
		isIgnored := input.Ignored(path.Base(p.path)) || ignores.Names("content/"+p.path) ||
			strings.HasPrefix(p.path, "static/") && ignores.Names(p.path)
		if !isIgnored {
			errs = append(errs, p.node.Place().Errorf("this exception matches no file, so it keeps nothing private; "+
				"write the file's whole path, as in '!%s', or remove it", all.likeliest(p, names)))
		}
	}
	return errors.Join(errs...)
}

// likeliest returns the name that an exception was most likely meant for. There must be some names.
func (all Patterns) likeliest(exception pattern, names []string) string {
	isNamesake := func(name string) bool {
		matches, _ := path.Match(path.Base(exception.path)+"*", path.Base(name)) // A malformed pattern matches nothing.
		return matches
	}
	for _, isLikely := range []func(string) bool{all.match, isNamesake} {
		if slices.ContainsFunc(names, isLikely) {
			names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !isLikely(name) })
		}
	}
	nearest, _ := fault.Nearest(exception.path, names)
	return nearest
}
