package markdown

import (
	"html/template"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// The condition “if: live” is the reader's to decide: it holds where figures can be handled, and not on paper
// or without JavaScript. So both its branches are published, each in an element that the style sheets show or hide.

func isLive(condition *fault.Source) bool {
	return condition != nil && strings.EqualFold(strings.TrimSpace(condition.Text), "live")
}

// markLive notes the tags that stand for the markers of such conditions.
func (d *Document) markLive(markers []marker) error {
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
			return at.Errorf("a live condition must end where it starts: among the same words, or between whole blocks; move this")
		} else if !m.inline && d.isCaption(afterComments(m.node)) {
			return at.Errorf("a figure has one caption; put the live condition among its words")
		}
		if class, opens := map[string]string{"if": "handling", "else": "without-handling"}[m.word]; opens {
			d.liveTags[m.node] += markup(`<%s class="%s">`, name, class)
		} else {
			open = open[:len(open)-1]
		}
	}
	return nil
}

func (p *passage) comment(node ast.Node) template.HTML { return p.liveTags[node] }
