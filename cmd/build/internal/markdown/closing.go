package markdown

import (
	"html/template"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/callouts"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tables"
)

// These keep an author's HTML from reaching past the page, the callout or the caption that it stands in.

var (
	empty       = strings.Fields("br hr img source wbr")
	endOptional = strings.Fields("dd dt li p rp rt tbody td tfoot th thead tr") // the next one, or their parent's end, closes them
)

// pair notes that an element opens or closes, and warns of what does not match.
func (r *reading) pair(t *tag) {
	r.hasTags = true
	switch {
	case t.Data == "br": // browsers read </br> as one too
		t.Token.Type = html.StartTagToken
	case slices.Contains(endOptional, t.Data) || t.Token.Type == html.SelfClosingTagToken:
	case t.closes():
		for i, opening := range slices.Backward(r.open) {
			if opening.Data == t.Data && r.enclosure(opening.block) == r.enclosure(t.block) {
				r.warnUnclosed(r.open[i+1:])
				r.pairs = append(r.pairs, [2]*tag{opening, t})
				r.open = r.open[:i]
				return
			}
		}
		t.stray = true
		r.state.Warn(r.tree.Place(t), "this closes no <%s>, so it is left out; remove it, or move it to where that element ends", t.Data)
	case len(r.open) == syntax.MaxDepth:
		r.state.Faults.Add(r.tree.Place(t).Errorf(syntax.TooDeep, syntax.MaxDepth))
	case !slices.Contains(empty, t.Data):
		r.open = append(r.open, t)
	}
}

// enclosure returns the part of a page that no tag can close from inside or reach out of, or nil for the page.
func (d *Document) enclosure(block ast.Node) ast.Node {
	kinds := []ast.NodeKind{ast.KindBlockquote, callouts.KindTitle, east.KindTableCell, east.KindFootnote}
	for block != nil && !slices.Contains(kinds, block.Kind()) && !d.tree.IsCaption(block) {
		block = block.Parent()
	}
	return block
}

func (r *reading) warnUnclosed(tags []*tag) {
	for _, t := range tags {
		r.state.Warn(r.tree.Place(t), "this <%s> is never closed, so it takes in what follows; end it with </%[1]s>", t.Data)
	}
}

// typedClass marks an element as the author's, and not a figure's.
const typedClass = "typed"

// whole renders a node's children, and closes what their tags leave open as a browser would.
func (r *renderer) whole(node ast.Node) template.HTML {
	out := r.children(node)
	if !r.hasTags {
		return out
	}
	root := &html.Node{Type: html.ElementNode, Data: "article", DataAtom: atom.Article}
	nodes, err := html.ParseFragment(strings.NewReader(string(out)), root)
	r.fail(node, err)
	for _, n := range nodes {
		root.AppendChild(n)
	}
	if scrollTables(root); node == r.tree.Root {
		gatherLoose(root)
	}
	return written(slices.Collect(root.ChildNodes())...)
}

// scrollTables puts each table that was typed as HTML in a box, like Markdown's.
func scrollTables(parent *html.Node) {
	for n := range parent.ChildNodes() {
		if i := slices.Index(n.Attr, html.Attribute{Key: "class", Val: typedClass}); i >= 0 && n.DataAtom == atom.Table {
			n.Attr = slices.Delete(n.Attr, i, i+1)
			n.Type, n.Data = html.RawNode, string(tables.Scrolling(written(n)))
		} else {
			scrollTables(n)
		}
	}
}

// gatherLoose gives a block to words that follow a closing tag, or they would stand outside the page's column.
func gatherLoose(root *html.Node) {
	var block *html.Node
	for _, n := range slices.Collect(root.ChildNodes()) {
		displayed := slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return a.Val == "katex-display" || a.Val == "equation" })
		if displayed || n.Type == html.RawNode || n.Type == html.ElementNode && (slices.Contains(safehtml.Blocks, n.Data) || !safehtml.Allows(n.Data)) {
			block = nil
			continue
		} else if block == nil && strings.TrimSpace(n.Data) == "" {
			continue
		} else if block == nil {
			block = &html.Node{Type: html.ElementNode, Data: "div", Attr: []html.Attribute{{Key: "class", Val: "after-tag"}}}
			root.InsertBefore(block, n)
		}
		root.RemoveChild(n)
		block.AppendChild(n)
	}
}

func written(nodes ...*html.Node) template.HTML {
	var out strings.Builder
	for _, n := range nodes {
		_ = html.Render(&out, n) // what the parser made can always be written
	}
	return template.HTML(out.String())
}
