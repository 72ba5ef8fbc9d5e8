package asset

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// sheets are the style sheets of every page, in order.
var sheets = []string{
	"css/page.css", "css/prose.css", "css/figures.css", "css/pictures.css", "css/tables.css", "css/plot.css", "css/print.css",
}

// Joined returns a set that also has the style sheets as one file, and each list of scripts as one file.
func (s *Set) Joined(lists [][]string) *Set {
	joined := *s
	joined.files, joined.versions = maps.Clone(s.files), maps.Clone(s.versions)
	for _, list := range append([][]string{sheets}, lists...) {
		if name, parts := s.joinable(list); name != "" && !joined.Has(name) {
			var whole []byte
			for _, part := range parts {
				whole = appendCode(whole, s.files[part])
			}
			joined.files[name], joined.versions[name] = whole, version(whole)
		}
	}
	return &joined
}

// joinable names the file that can stand for ours among some files, or gives "". An author's files are never
// joined: an @import or a slip in one would spoil those after it.
func (s *Set) joinable(list []string) (name string, parts []string) {
	parts = slices.DeleteFunc(slices.Clone(list), thirdParty)
	if len(parts) < 2 || slices.ContainsFunc(parts, func(part string) bool { return s.own[part] }) {
		return "", nil
	}
	kind, _, _ := strings.Cut(parts[0], "/")
	sum := sha256.Sum256([]byte(strings.Join(parts, " ")))
	return fmt.Sprintf("%s/joined-%x.%[1]s", kind, sum[:4]), parts
}

// appendCode leaves out the lines that hold only a comment, which are a quarter of what a reader would fetch.
func appendCode(whole, code []byte) []byte {
	inComment := false
	for line := range bytes.Lines(code) {
		text := bytes.TrimSpace(line)
		_, after, closes := bytes.Cut(text, []byte("*/"))
		switch {
		case inComment && len(after) > 0:
			whole, inComment = fmt.Appendf(whole, "%s\n", after), false
		case inComment || bytes.HasPrefix(text, []byte("/*")) && len(after) == 0:
			inComment = !closes
		case !bytes.HasPrefix(text, []byte("//")):
			whole = append(whole, line...)
		}
	}
	return append(whole, '\n')
}

// Fewest returns the files to fetch for a list that was given to [Set.Joined].
func (s *Set) Fewest(list []string) []string {
	name, parts := s.joinable(list)
	if !s.Has(name) {
		return list
	}
	return append([]string{name}, list[len(parts):]...)
}

// Sheets returns the style sheets to fetch for any page.
func (s *Set) Sheets() []string { return s.Fewest(sheets) }

// Fonts returns the upright faces, in which our sheets set every page. An author's sheets may use none.
func (s *Set) Fonts() []string {
	if name, _ := s.joinable(sheets); name == "" {
		return nil
	}
	return slices.DeleteFunc(s.Names(), func(name string) bool {
		_, ours := s.builtIn[name]
		return !ours || !strings.HasPrefix(name, "third_party/fonts/") || !strings.HasSuffix(name, "-normal.woff2")
	})
}

// Mentions reports whether a word is in any script of the author's.
func (s *Set) Mentions(word string) bool {
	for name, own := range s.own {
		if own && strings.HasSuffix(name, ".js") && !thirdParty(name) && bytes.Contains(s.files[name], []byte(word)) {
			return true
		}
	}
	return false
}

func thirdParty(name string) bool { return strings.HasPrefix(name, "third_party/") }
