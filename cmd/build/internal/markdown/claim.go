package markdown

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// A Tally counts what has been checked and found true, and the comparisons in formulas that were left alone.
type Tally struct{ Claims, Equations, LeftAlone int }

// Plus adds two tallies.
func (t Tally) Plus(other Tally) Tally {
	return Tally{t.Claims + other.Claims, t.Equations + other.Equations, t.LeftAlone + other.LeftAlone}
}

// Check tests the document's claims, and the arithmetic in those of its formulas that quote a value.
// A claim that follows no words guards the subject, such as the page's title.
func (d *Document) Check(values exact.Lookup, subject string) (Tally, error) {
	var tally Tally
	var faults fault.List
	for _, node := range descendants[ast.Node](d.root) {
		for _, comment := range d.comments(node) {
			if !faults.Full() {
				held, err := d.checkComment(node, comment, values, subject)
				tally.Claims += held
				faults.Add(err)
			}
		}
		if d.isFormula(node) {
			held, alone, err := exact.Formula(d.formula(node), values)
			tally = tally.Plus(Tally{Equations: held, LeftAlone: alone})
			faults.Add(err)
		}
	}
	return tally, faults.Err()
}

var (
	claimMark = regexp.MustCompile(`(?i)^[\s\pZ]*expect[\s\pZ]*:`)
	comparing = regexp.MustCompile(`(?m)^\W*([\pL\pN_.@-]+).*[=<>≠≤≥].*`)
)

func (d *Document) checkComment(node ast.Node, comment *fault.Source, values exact.Lookup, subject string) (held int, err error) {
	mark := claimMark.FindString(comment.Text)
	if mark == "" && isNearClaim(comment.Text, values) {
		return 0, comment.TrimSpace().At(0).Errorf("this looks like a claim, but would guard nothing; start the comment with “expect:”, or with “note:” if it is none")
	} else if mark == "" {
		return 0, nil
	}
	return exact.Claims(comment.Cut(len(mark), len(comment.Text)), values, func() string {
		if words := d.guardedWords(node); words != "" {
			return fmt.Sprintf("change the game, or rewrite “%s”", fault.Clip(words, 500))
		}
		return "change the game, or rewrite " + subject
	})
}

// isNearClaim reports whether a comment has a line that compares a game's value, with its first word misspelt or missing.
func isNearClaim(comment string, values exact.Lookup) bool {
	return !strings.HasPrefix(input.Fold(comment), "note:") && slices.ContainsFunc(comparing.FindAllStringSubmatch(comment, -1), func(line []string) bool {
		_, near := fault.Nearest(line[1], []string{"expect", "expected", "assert", "claim"})
		return (near || exact.IsValue(line[1])) && exact.Mentions(line[0], values)
	})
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
