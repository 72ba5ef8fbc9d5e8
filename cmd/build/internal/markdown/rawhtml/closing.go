package rawhtml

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

// This file keeps an author's HTML from reaching past the page, the callout or the caption that it stands in.

var (
	// The empty elements have no end tag.
	empty = strings.Fields("br hr img source wbr")
	// The endOptional elements are closed by the next one, or by their parent's end.
	endOptional = strings.Fields("dd dt li p rp rt tbody td tfoot th thead tr")
)

// pair notes that an element opens or closes, and warns of what does not match.
func (s *state) pair(t *Tag) {
	s.hasTags = true
	switch {
	case t.Data == "br": // Browsers read </br> as one too.
		t.Token.Type = html.StartTagToken
	case slices.Contains(endOptional, t.Data) || t.Token.Type == html.SelfClosingTagToken:
	case t.Closes():
		for i, opening := range slices.Backward(s.open) {
			if opening.Data == t.Data && s.enclosure(opening.block) == s.enclosure(t.block) {
				s.warnUnclosed(s.open[i+1:])
				s.pairs = append(s.pairs, [2]*Tag{opening, t})
				s.open = s.open[:i]
				return
			}
		}
		t.Stray = true
		s.Warn(s.Place(t), "this closes no <%s>, so it is left out; "+
			"remove it, or move it to where that element ends", t.Data)
	case len(s.open) == syntax.MaxDepth:
		s.Faults.Add(s.Place(t).Errorf(syntax.TooDeep, syntax.MaxDepth))
	case !slices.Contains(empty, t.Data):
		s.open = append(s.open, t)
	}
}

// enclosure returns the part of a page that no tag can close from inside or reach out of, or nil for the page.
func (s *state) enclosure(block ast.Node) ast.Node {
	kinds := []ast.NodeKind{ast.KindBlockquote, callouts.KindTitle, east.KindTableCell, east.KindFootnote}
	for block != nil && !slices.Contains(kinds, block.Kind()) && !s.IsCaption(block) {
		block = block.Parent()
	}
	return block
}

func (s *state) warnUnclosed(tags []*Tag) {
	for _, t := range tags {
		s.Warn(s.Place(t), "this <%s> is never closed, so it takes in what follows; end it with </%[1]s>", t.Data)
	}
}

// typedClass marks an element as the author's, and not a figure's.
const typedClass = "typed"

// Close closes what the tags in some rendered HTML leave open, as a browser would.
// WholePage says that the HTML is a document's, and not that of a callout or a caption.
func Close(rendered template.HTML, wholePage bool) (template.HTML, error) {
	root := &html.Node{Type: html.ElementNode, Data: "article", DataAtom: atom.Article}
	nodes, err := html.ParseFragment(strings.NewReader(string(rendered)), root)
	for _, n := range nodes {
		root.AppendChild(n)
	}
	scrollTables(root)
	if wholePage {
		gatherLoose(root)
	}
	return written(slices.Collect(root.ChildNodes())...), err
}

// scrollTables puts each table that was typed as HTML in a box, like Markdown's.
func scrollTables(parent *html.Node) {
	for n := range parent.ChildNodes() {
		i := slices.Index(n.Attr, html.Attribute{Key: "class", Val: typedClass})
		if i >= 0 && n.DataAtom == atom.Table {
			n.Attr = slices.Delete(n.Attr, i, i+1)
			n.Data = string(tables.Scrolling(written(n)))
			n.Type = html.RawNode
		} else {
			scrollTables(n)
		}
	}
}

// gatherLoose gives a block to words that follow a closing tag, or they would stand outside the page's column.
func gatherLoose(root *html.Node) {
	var block *html.Node
	for _, n := range slices.Collect(root.ChildNodes()) {
		if standsAlone(n) {
			block = nil
			continue
		}
		if block == nil {
			if strings.TrimSpace(n.Data) == "" {
				continue
			}
			class := html.Attribute{Key: "class", Val: "after-tag"}
			block = &html.Node{Type: html.ElementNode, Data: "div", Attr: []html.Attribute{class}}
			root.InsertBefore(block, n)
		}
		root.RemoveChild(n)
		block.AppendChild(n)
	}
}

// standsAlone reports whether a node is a block or a displayed formula, and not a part of a line.
func standsAlone(n *html.Node) bool {
	displayed := slices.ContainsFunc(n.Attr, func(a html.Attribute) bool {
		return a.Val == "katex-display" || a.Val == "equation"
	})
	block := n.Type == html.ElementNode && (slices.Contains(safehtml.Blocks, n.Data) || !safehtml.Allows(n.Data))
	return displayed || block || n.Type == html.RawNode
}

func written(nodes ...*html.Node) template.HTML {
	var out strings.Builder
	for _, n := range nodes {
		_ = html.Render(&out, n) // What the parser made can always be written.
	}
	return template.HTML(out.String())
}
