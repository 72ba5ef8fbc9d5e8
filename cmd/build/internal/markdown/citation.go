package markdown

import (
	"errors"
	"html/template"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
)

var (
	citedKind   = regexp.MustCompile(`(?i)^(theorem|lemma|corollary|figure|exercise|equation)(?:[ \x{a0}]\(?(\d+)\)?)?$`)
	citedChoice = regexp.MustCompile(`^[Cc]hoice(?:[ \x{a0}]([A-Z]))?$`)
	typedNumber = regexp.MustCompile(`\b(Theorem|Lemma|Corollary|Figure|Exercise)s? \d+`)
)

// citation is a link to something that has a number. If its text is just the kind's name, it gains the number.
// In the same way, “Choice” gains the letter that is right in a quiz.
func (p *passage) citation(link *ast.Link, target Target) template.HTML {
	label, words := target.Label, p.children(link)
	if typed := citedChoice.FindStringSubmatch(strings.TrimSpace(p.plain(link))); typed != nil && label.Choice != "" {
		if typed[1] == "" {
			words += markup("\u00a0%s", label.Choice)
		} else if typed[1] != label.Choice {
			p.fail(link, p.place(link).Errorf("the right choice there is %s; write just [Choice], and the letter will follow", label.Choice))
		}
		return markup(`<a href="%s"%s>%s</a>`, target.Address, title(link.Title), words)
	}
	switch typed := citedKind.FindStringSubmatch(strings.TrimSpace(p.plain(link))); {
	case words == "":
		words = markup("%s %s", label.Kind, label.cited())
	case typed == nil:
		return markup(`<a class="citation" href="%s"%s>%s</a>`, target.Address, title(link.Title), words)
	case !strings.EqualFold(typed[1], label.Kind) || typed[2] != "" && typed[2] != label.Number:
		p.fail(link, p.place(link).Errorf("this leads to %s %s; write just [%[1]s], and the number will follow", label.Kind, label.cited()))
	case typed[2] == "":
		words += markup(" %s", label.cited())
	}
	return markup(`<a class="citation numbered" href="%s"%s>%s</a>%s`, target.Address, title(link.Title), words, target.elsewhere())
}

// elsewhere names the chapter of something on another page.
func (t Target) elsewhere() template.HTML {
	if t.Chapter == "" {
		return ""
	}
	return markup(" in <cite>%s</cite>", t.Chapter)
}

// CheckTypedNumbers warns of "Theorem 2" in plain text, if that is a kind which the build numbers.
func (d *Document) CheckTypedNumbers(numbered func(kind string) bool) error {
	var errs []error
	_ = ast.Walk(d.root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // it returns no error
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n := node.(type) {
		case *ast.Link, *ast.CodeSpan, *ast.Heading, *calloutTitle:
			return ast.WalkSkipChildren, nil
		case *ast.Text:
			start, stop := n.Segment.Start, n.Segment.Stop
			text := d.source.Text[start:min(stop+len("s 1"), len(d.bytes))] // its number may be in the next node
			for _, match := range typedNumber.FindAllStringSubmatchIndex(text, -1) {
				if kind := text[match[2]:match[3]]; start+match[0] < stop && numbered(kind) {
					errs = append(errs, d.source.At(start+match[0]).Warnf("this number is typed by hand, and nothing keeps it right; "+
						"write [%s](page.md#%s:its-name), or if it is another work's, make it a link to that", kind, strings.ToLower(kind)))
				}
			}
		}
		return ast.WalkContinue, nil
	})
	return errors.Join(errs...)
}
