package markdown

import (
	"regexp"
	"slices"
	"sort"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/comment"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// These find what no reader was meant to see.

// nearComment matches the start of a comment that just misses, and those of other generators.
var nearComment = regexp.MustCompile(`< ?! ?[-–—]|(?m:^<--.*-->)|<--.*-->$|^%%|\s%%[^%]*[^%\s][^%]*%%|\[//\]: *#|\{%-? *comment\b|\{\{?/\*|\\begin\{comment\}`)

var commentEnd = regexp.MustCompile(`-->`)

// strayComment refuses a comment that would be shown as text.
func (r *reading) strayComment(prose *fault.Source, block ast.Node) {
	if !strings.ContainsAny(prose.Text, "<>%{#") { // which spares most blocks the search
		return
	}
	matches := unescaped(nearComment, prose.Text)
	// An arrow in a comment ends it early, and leaves its real end behind.
	afterComment := r.hasComment(block)
	for _, match := range unescaped(commentEnd, prose.Text) {
		_, _, rest := prose.At(match[0]).In(r.tree.Source).Line()
		if afterComment || syntax.IsParagraph(block) && match[1] == len(prose.Text) && strings.TrimSpace(rest) == "-->" {
			matches = append(matches, match)
		}
	}
	if len(matches) > 0 {
		at := matches[0][1] - len(strings.TrimSpace(prose.Text[matches[0][0]:matches[0][1]]))
		r.state.Faults.Add(prose.At(at).Errorf("this is not a whole comment, so its words would be published; write <!-- and --> around them, " +
			"with the first at the start of a line if they hold a blank one, or put a backslash before this if it is text"))
	}
}

// hasComment reports whether a comment stood among a block's words.
func (d *Document) hasComment(block ast.Node) bool {
	lines, comments := block.Lines(), d.cut.Comments
	if lines.Len() == 0 {
		return false
	}
	i := sort.Search(len(comments), func(i int) bool { return comments[i].Offset >= lines.At(0).Start })
	return i < len(comments) && comments[i].Offset <= lines.At(lines.Len()-1).Stop
}

// checkUnseen looks for a merge's markers, and for comments that a formula has taken in.
func (r *reading) checkUnseen() {
	if at, found := r.Find(input.ConflictMarker); found {
		r.state.Faults.Add(at.Errorf(input.Conflict))
	}
	for _, node := range syntax.Descendants[ast.Node](r.tree.Root) {
		if formulas.Is(r.tree, node) && !r.allBranches {
			if at := strings.Index(formulas.TeX(r.tree, node).Text, "<!--"); at >= 0 {
				r.state.Faults.Add(formulas.TeX(r.tree, node).At(at).Errorf("a comment cannot stand here inside a formula; move it after the formula"))
			}
		}
	}
}

// Find returns the first place outside a block of code at which a pattern matches.
func (d *Document) Find(pattern *regexp.Regexp) (at fault.Place, found bool) {
	matches := pattern.FindAllStringIndex(d.tree.Source.Text, -1)
	for _, block := range syntax.Descendants[ast.Node](d.tree.Root) {
		isCode := block.Kind() == ast.KindCodeBlock || block.Kind() == ast.KindFencedCodeBlock && !formulas.Is(d.tree, block)
		if len(matches) > 0 && isCode && block.Lines().Len() > 0 {
			from, to := block.Lines().At(0).Start, block.Lines().At(block.Lines().Len()-1).Stop
			matches = slices.DeleteFunc(matches, func(match []int) bool { return from < match[1] && match[1] <= to })
		}
	}
	if len(matches) == 0 {
		return at, false
	}
	return d.tree.Source.At(matches[0][0]), true
}

// Remarks returns the words of each comment that is neither a claim nor a marker.
func (d *Document) Remarks() (remarks []*fault.Source) {
	for _, c := range d.cut.Comments {
		if c.Kind == comment.Remark {
			remarks = append(remarks, c.Words)
		}
	}
	return remarks
}
