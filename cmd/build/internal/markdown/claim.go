package markdown

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// A Tally counts what has been checked and found true.
type Tally struct{ Claims, Equations int }

// Plus adds two tallies.
func (t Tally) Plus(other Tally) Tally {
	return Tally{t.Claims + other.Claims, t.Equations + other.Equations}
}

// Check tests the document's claims, and the arithmetic in those of its formulas that quote a value.
// A claim that follows no words guards the subject, such as the page's title.
func (d *Document) Check(values exact.Lookup, subject string) (Tally, error) {
	var tally Tally
	var errs []error
	for _, node := range descendants[ast.Node](d.root) {
		for _, comment := range d.comments(node) {
			held, err := d.checkComment(node, comment, values, subject)
			tally.Claims, errs = tally.Claims+held, append(errs, err)
		}
		if d.isFormula(node) && val.MatchString(d.formula(node).Text) {
			// Rendering reports any value that is missing.
			if sums, err := fillValues(d.formula(node), values, exact.Value.InFormula); err == nil {
				held, err := exact.Formula(sums)
				tally.Equations, errs = tally.Equations+held, append(errs, err)
			}
		}
	}
	return tally, errors.Join(errs...)
}

var (
	claimMark = regexp.MustCompile(`(?i)^[\s\pZ]*expect[\s\pZ]*:`)
	nearClaim = regexp.MustCompile(`(?im)^\W*expect\w*\b.*[=<>≠≤≥].*`)
)

func (d *Document) checkComment(node ast.Node, comment *fault.Source, values exact.Lookup, subject string) (held int, err error) {
	mark := claimMark.FindString(comment.Text)
	if mark == "" && exact.Mentions(nearClaim.FindString(comment.Text), values) {
		return 0, comment.TrimSpace().At(0).Warnf("this looks like a claim, but is only a comment; start it with “expect:”")
	} else if mark == "" {
		return 0, nil
	}
	mend := "change the game, or rewrite " + subject
	if words := d.guardedWords(node); words != "" {
		mend = fmt.Sprintf("change the game, or rewrite “%s”", fault.Clip(words, 500))
	}
	return exact.Claims(comment.Cut(len(mark), len(comment.Text)), values, mend)
}

// guardedWords returns the block that a comment stands in or follows, as it was typed.
func (d *Document) guardedWords(comment ast.Node) string {
	node := comment
	for node.Type() == ast.TypeInline {
		node = node.Parent()
	}
	for ; node != nil; node = node.PreviousSibling() {
		var words []string
		for _, block := range descendants[ast.Node](node) {
			if figure, ok := block.(*Figure); ok && !figure.HasChildren() {
				words = append(words, figure.YAML.Text)
			} else if block.Type() == ast.TypeBlock && block.Kind() != kindCommentBlock {
				words = append(words, d.lines(block).Text)
			}
		}
		if words = strings.Fields(commentText.ReplaceAllString(strings.Join(words, " "), "")); len(words) > 0 {
			return strings.Join(words, " ")
		}
	}
	return ""
}
