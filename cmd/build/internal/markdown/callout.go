package markdown

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/anchors"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/callouts"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// calloutID returns the id that a callout with no number has been given, or "".
func calloutID(title *callouts.Title) string {
	if name := anchors.ChosenName(title); name != "" && !title.IsResult() {
		return strings.ToLower(title.Name) + ":" + name
	}
	return ""
}

func (r *renderer) blockquote(node ast.Node) template.HTML {
	title, ok := node.FirstChild().(*callouts.Title)
	if !ok {
		return syntax.HTMLf("<blockquote>\n%s</blockquote>\n", r.enclosed(node))
	}
	if !slices.Contains(callouts.Names, title.Name) {
		r.fail(node, fault.Unknown("callout", title.Name, callouts.Names))
	}
	const callout = "<div class=\"callout %s\"%s>\n<p class=\"label\">%s</p>\n%s</div>\n"
	class := strings.ToLower(title.Name)
	formulasBefore := r.formulas
	words := r.enclosed(title)
	body := r.enclosed(node)
	label := r.Labels[Key{node: title}]
	if label.IDs == nil {
		words = cmp.Or(words, template.HTML(title.Word()))
		return syntax.HTMLf(callout, class, idAttribute(calloutID(title)), words, body)
	}
	id := label.IDs[0]
	words = syntax.HTMLf("%s%s %s. %s%s", aliases(label.IDs[1:]), label.Kind, label.Number, words, selfLink(id))
	return r.remember(label.IDs, syntax.HTMLf(callout, "claim "+class, idAttribute(id), words, body), formulasBefore)
}

func idAttribute(id string) template.HTML {
	if id == "" {
		return ""
	}
	return syntax.HTMLf(` id="%s"`, id)
}
