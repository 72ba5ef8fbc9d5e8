package markdown

import (
	"errors"
	"html/template"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/callouts"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// numberedKinds is a pattern for all that is cited by its name and a number. An equation is cited by its number alone.
var numberedKinds = strings.Join(callouts.Results, "|") + "|Figure|Exercise"

var (
	citedKind   = regexp.MustCompile(`(?i)^(` + numberedKinds + `|Equation)(?:[ \x{a0}]\(?(\d+)\)?)?$`)
	citedChoice = regexp.MustCompile(`^[Cc]hoice(?:[ \x{a0}]([A-Z]))?$`)
	typedNumber = regexp.MustCompile(`\b(` + numberedKinds + `)s? \d+`)
)

// citation is a link to something that has a number. If its text is just the kind's name, it gains the number.
// In the same way, “Choice” gains the letter that is right in a quiz.
func (r *renderer) citation(link *ast.Link, target Target) template.HTML {
	label := target.Label
	words := r.children(link)
	if typed := citedChoice.FindStringSubmatch(strings.TrimSpace(r.plain(link))); typed != nil && target.Choice != "" {
		if typed[1] == "" {
			words += syntax.HTMLf("\u00a0%s", target.Choice)
		} else if typed[1] != target.Choice {
			r.fail(link, r.tree.Place(link).Errorf("the right choice there is %s; "+
				"write just [Choice], and the letter will follow", target.Choice))
		}
		return syntax.HTMLf(`<a class="right-choice" href="%s"%s>%s</a>`, target.Address, titleAttribute(link.Title), words)
	}
	switch typed := citedKind.FindStringSubmatch(strings.TrimSpace(r.plain(link))); {
	case words == "":
		words = syntax.HTMLf("%s %s", label.Kind, label.cited())
	case typed == nil:
		return syntax.HTMLf(`<a class="citation" href="%s"%s%s>%s</a>`, target.Address, titleAttribute(link.Title), target.onPaper(), words)
	case !strings.EqualFold(typed[1], label.Kind) || typed[2] != "" && typed[2] != label.Number:
		r.fail(link, r.tree.Place(link).Errorf("this leads to %s %s; write just [%[1]s], and the number will follow",
			label.Kind, label.cited()))
	case typed[2] == "":
		words += syntax.HTMLf(" %s", label.cited())
	}
	return syntax.HTMLf(`<a class="citation numbered" href="%s"%s>%s</a>%s`,
		target.Address, titleAttribute(link.Title), words, target.elsewhere())
}

// elsewhere names the chapter of something on another page.
func (t Target) elsewhere() template.HTML {
	if t.Chapter == "" {
		return ""
	}
	return syntax.HTMLf(" in <cite>%s</cite>", t.Chapter)
}

// onPaper gives print what a link's own words do not say. Results are numbered through the site, and the rest by chapter.
func (t Target) onPaper() template.HTML {
	name := t.Label.Kind + " " + t.Label.cited()
	if t.Chapter != "" && !slices.Contains(callouts.Results, t.Label.Kind) {
		name += " in “" + t.Chapter + "”"
	}
	return syntax.HTMLf(` data-cites="%s"`, name)
}

// CheckTypedNumbers warns of "Theorem 2" in plain text, if that is a kind which the build numbers.
func (d *Document) CheckTypedNumbers(numbered func(kind string) bool) error {
	var errs []error
	_ = ast.Walk(d.tree.Root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // It returns no error.
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n := node.(type) {
		case *ast.Link, *ast.CodeSpan, *ast.Heading, *callouts.Title:
			return ast.WalkSkipChildren, nil
		case *ast.Text:
			start, stop := n.Segment.Start, n.Segment.Stop
			// The number may be in the next node.
			text := d.tree.Source.Text[start:min(stop+len("s 1"), len(d.tree.Bytes))]
			for _, match := range typedNumber.FindAllStringSubmatchIndex(text, -1) {
				if kind := text[match[2]:match[3]]; start+match[0] < stop && numbered(kind) {
					at := d.tree.Source.At(start + match[0])
					errs = append(errs, at.Warnf("this number is typed by hand, and nothing keeps it right; "+
						"write [%s](page.md#%s:its-name), or if it is another work's, make it a link to that",
						kind, strings.ToLower(kind)))
				}
			}
		}
		return ast.WalkContinue, nil
	})
	return errors.Join(errs...)
}
