package markdown

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/comment"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// This file finds what no reader was meant to see.

// checkLeftovers refuses a merge's markers, and a comment that a formula has taken in.
func (d *Document) checkLeftovers() error {
	var errs []error
	if at, found := d.Find(input.ConflictMarker); found {
		errs = append(errs, at.Errorf(input.Conflict))
	}
	for _, node := range syntax.Descendants[ast.Node](d.tree.Root) {
		if !formulas.Is(d.tree, node) || d.allBranches {
			continue
		}
		formula := formulas.TeX(d.tree, node)
		if at := strings.Index(formula.Text, "<!--"); at >= 0 {
			errs = append(errs, formula.At(at).Errorf("a comment cannot stand here inside a formula; "+
				"move it after the formula"))
		}
	}
	return errors.Join(errs...)
}

// Find returns the first place outside a block of code at which a pattern matches.
func (d *Document) Find(pattern *regexp.Regexp) (at fault.Place, found bool) {
	matches := pattern.FindAllStringIndex(d.tree.Source.Text, -1)
	if len(matches) == 0 { // Most pages have none, and are spared the walk.
		return at, false
	}
	for _, block := range syntax.Descendants[ast.Node](d.tree.Root) {
		isCode := block.Kind() == ast.KindCodeBlock ||
			block.Kind() == ast.KindFencedCodeBlock && !formulas.Is(d.tree, block)
		if isCode && block.Lines().Len() > 0 {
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
