package asset

import (
	"bytes"
	"maps"
	"slices"
	"strings"
)

// A script says what it needs and what it defines in the comments that the linter holds it to:
//
//	/* global Rules, Words */
//	/* exported Board */
func declared(script []byte, keyword string) []string {
	_, rest, _ := bytes.Cut(script, []byte("/* "+keyword+" "))
	names, _, _ := bytes.Cut(rest, []byte("*/"))
	return strings.Fields(strings.ReplaceAll(string(names), ",", " "))
}

// outdated reports whether an author's script was copied from another edition of the built-in one.
// Scripts of different editions do not work together, nor with the same pages.
func outdated(own, builtIn []byte) bool {
	copied := len(declared(own, "global"))+len(declared(own, "exported")) > 0
	edition := declared(builtIn, "edition")
	return copied && len(edition) > 0 && !slices.Equal(declared(own, "edition"), edition)
}

// namesake reports whether an author's script seems to have a built-in one's name by chance.
func namesake(own, builtIn []byte) bool {
	names := slices.Concat(declared(builtIn, "global"), declared(builtIn, "exported"))
	related := slices.ContainsFunc(names, func(name string) bool { return bytes.Contains(own, []byte(name)) })
	return len(declared(builtIn, "edition")) > 0 && len(declared(own, "edition")) == 0 && !related
}

// definers finds the script that defines each name. A later set of files wins.
func definers(sets ...map[string][]byte) map[string]string {
	found := map[string]string{}
	for _, files := range sets {
		for _, file := range slices.Sorted(maps.Keys(files)) {
			if strings.HasPrefix(file, "js/") {
				for _, name := range declared(files[file], "exported") {
					found[name] = file
				}
			}
		}
	}
	return found
}

// Needs returns the scripts that define what some code uses.
func (s *Set) Needs(code []byte) (scripts []string) {
	for _, name := range declared(code, "global") {
		if script := s.definers[name]; script != "" {
			scripts = append(scripts, script)
		}
	}
	return scripts
}

// Order returns some scripts and all that they need, each after those that it uses.
// Third parties' come last: they are large, and nothing waits for them.
func (s *Set) Order(wanted ...string) []string {
	var ours, theirs []string
	seen := map[string]bool{}
	var add func(script string)
	add = func(script string) {
		if seen[script] {
			return
		}
		seen[script] = true
		if thirdParty(script) {
			theirs = append(theirs, script)
			return
		}
		// An author's replacement may have lost its comments.
		for _, need := range slices.Concat(s.Needs(s.builtIn[script]), s.Needs(s.files[script])) {
			add(need)
		}
		ours = append(ours, script)
	}
	for _, script := range wanted {
		add(script)
	}
	return append(ours, theirs...)
}

// BuiltIn returns the text that a file has unless an author replaces it, and false if there is no such file.
func (s *Set) BuiltIn(name string) (string, bool) {
	data, ok := s.builtIn[name]
	return string(data), ok
}
