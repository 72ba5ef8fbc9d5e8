package advice

import (
	"regexp"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// nearComment matches the start of a comment that just misses, and those of other generators.
var nearComment = regexp.MustCompile(`< ?! ?[-–—]|(?:^|[^<\\])!-.*-->|(?m:^<--.*-->)|<--.*-->$|^%%|\s%%[^%]*[^%\s][^%]*%%|` +
	`\[//\]: *#|\[[^\[\]]*\]: *(?:#\B|<>)|\{%-? *comment\b|\{\{?/\*|\\begin\{comment\}`)

// checkComments refuses such a comment, since it would be shown as text.
func (c checker) checkComments(prose *fault.Source) {
	if !strings.ContainsAny(prose.Text, "<>%{#") { // This spares most blocks the search.
		return
	}
	if matches := unescaped(nearComment, prose.Text); len(matches) > 0 {
		at := matches[0][1] - len(strings.TrimSpace(prose.Text[matches[0][0]:matches[0][1]]))
		c.Faults.Add(prose.At(at).Errorf("this is not a whole comment, so its words would be published; " +
			"write <!-- and --> around them, or put a backslash before this if it is text"))
	}
}
