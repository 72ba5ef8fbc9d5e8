package advice

import (
	"regexp"
	"sort"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// nearComment matches the start of a comment that just misses, and those of other generators.
var nearComment = regexp.MustCompile(`< ?! ?[-–—]|(?m:^<--.*-->)|<--.*-->$|^%%|\s%%[^%]*[^%\s][^%]*%%|\[//\]: *#|` +
	`\{%-? *comment\b|\{\{?/\*|\\begin\{comment\}`)

var commentEnd = regexp.MustCompile(`-->`)

// checkComments refuses a comment that would be shown as text.
func (c checker) checkComments(prose *fault.Source, block ast.Node) {
	if !strings.ContainsAny(prose.Text, "<>%{#") { // This spares most blocks the search.
		return
	}
	matches := unescaped(nearComment, prose.Text)
	// An arrow in a comment ends it early, and leaves its real end behind.
	afterComment := c.hasComment(block)
	for _, match := range unescaped(commentEnd, prose.Text) {
		_, _, rest := prose.At(match[0]).In(c.Source).Line()
		endsParagraph := syntax.IsParagraph(block) && match[1] == len(prose.Text) && strings.TrimSpace(rest) == "-->"
		if afterComment || endsParagraph {
			matches = append(matches, match)
		}
	}
	if len(matches) > 0 {
		at := matches[0][1] - len(strings.TrimSpace(prose.Text[matches[0][0]:matches[0][1]]))
		c.Faults.Add(prose.At(at).Errorf("this is not a whole comment, so its words would be published; " +
			"write <!-- and --> around them, with the first at the start of a line if they hold a blank one, " +
			"or put a backslash before this if it is text"))
	}
}

// hasComment reports whether a comment stood among a block's words.
func (c checker) hasComment(block ast.Node) bool {
	lines := block.Lines()
	comments := c.comments
	if lines.Len() == 0 {
		return false
	}
	i := sort.Search(len(comments), func(i int) bool { return comments[i].Offset >= lines.At(0).Start })
	return i < len(comments) && comments[i].Offset <= lines.At(lines.Len()-1).Stop
}
