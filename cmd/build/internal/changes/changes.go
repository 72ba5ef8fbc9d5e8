// Package changes compares two versions of a page as a reader would: by what it says, and which figures differ.
package changes

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
)

// Lines returns each paragraph that differs, old after "- " and new after "+ ", and then the links and images
// that lead somewhere new, and the figures that are drawn anew.
// A page that does not exist is nil.
func Lines(old, new []byte) (lines []string) {
	before, after := read(old), read(new)
	text := func(r *contents) []byte { return []byte(strings.Join(append(r.paragraphs, ""), "\n")) }
	_, hunks, _ := strings.Cut(string(diff.Diff("old", text(before), "new", text(after))), "\n@@")
	for _, line := range strings.Split(hunks, "\n")[1:] {
		if line != "" && (line[0] == '-' || line[0] == '+') {
			lines = append(lines, line[:1]+" "+line[1:])
		}
	}
	for _, l := range after.links {
		if old != nil && l.leadsAnew(before.links) {
			lines = append(lines, "~ “"+l.words+"” now leads to "+l.address)
		}
	}
	redrawn := slices.DeleteFunc(slices.Collect(maps.Keys(after.pictures)), func(name string) bool {
		was, had := before.pictures[name]
		return !had || was == after.pictures[name]
	})
	slices.SortFunc(redrawn, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }) // Figure 2 comes before Figure 10.
	if len(redrawn) > 0 {
		lines = append(lines, "~ Drawn anew: "+strings.Join(redrawn, ", "))
	}
	return lines
}
