package markdown

import (
	"html/template"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
)

// The condition “if: live” is the reader's to decide: it holds where figures can be handled, and not on paper
// or without JavaScript. So both its branches are published, each in an element that the style sheets show or hide.

func isLive(condition *fault.Source) bool {
	return condition != nil && strings.EqualFold(strings.TrimSpace(condition.Text), "live")
}

// markLive notes the tags that stand for the markers of such conditions.
func (d *Document) markLive(markers []marker) error {
	if len(markers) == 0 {
		return nil
	}
	nodes := slices.DeleteFunc(descendants[ast.Node](d.root), func(node ast.Node) bool { return !d.isCounted(node) && node.Kind() != kindTag })
	d.liveTags = map[ast.Node]template.HTML{}
	var open []marker
	for _, m := range markers {
		name, at := "div", d.source.At(m.from)
		if m.inline {
			name = "span"
		}
		if m.word == "if" {
			open = append(open, m)
		} else {
			d.liveTags[m.node] += markup("</%s>", name)
		}
		if m.node.Parent() != open[len(open)-1].node.Parent() {
			return at.Errorf("a live condition must end where it starts: among the same words, or between whole blocks; move this, or put a blank line before it")
		} else if isTitle(blockOf(m.node)) {
			return at.Errorf("a title is the same on a screen and on paper; move the live condition out of it")
		} else if !m.inline && d.isCaption(afterComments(m.node)) {
			return at.Errorf("a figure has one caption; put the live condition among its words")
		}
		if class, opens := map[string]string{"if": "handling", "else": "without-handling"}[m.word]; opens {
			d.liveTags[m.node] += markup(`<%s class="%s">`, name, class)
		} else if err := d.checkLiveBranches(nodes, open[len(open)-1], m); err != nil {
			return err
		} else {
			open = open[:len(open)-1]
		}
	}
	return nil
}

var tableParts = strings.Fields("caption tbody td tfoot th thead tr")

// checkLiveBranches refuses what would show even when its branch does not.
func (d *Document) checkLiveBranches(nodes []ast.Node, start, end marker) error {
	inTable := false
	for _, node := range nodes {
		switch t, isTag := node.(*tag); {
		case node.Pos() < start.from || node.Pos() > end.from:
		case !isTag:
			return d.place(node).Errorf("this is numbered or listed for every reader, so it cannot be inside a live condition; move it out")
		case start.inline && slices.Contains(safehtml.Blocks, t.Data) || !inTable && slices.Contains(tableParts, t.Data):
			return d.place(node).Errorf("a live condition cannot hide this <%s>; put it among the words inside, or between blank lines around the whole block", t.Data)
		case t.Data == "table":
			inTable = true
		}
	}
	return nil
}

func (d *Document) isCounted(node ast.Node) bool {
	title, isCallout := node.(*calloutTitle)
	return node.Kind() == ast.KindHeading || node.Kind() == east.KindFootnoteLink || isCallout && slices.Contains(Results, title.kind()) ||
		d.language(node) == "figure" || d.isCaption(node) || d.isDisplayed(node) && numberedLines(d.formula(node)) != nil
}

func (p *passage) comment(node ast.Node) template.HTML { return p.liveTags[node] }
