package markdown

import (
	"cmp"
	"html/template"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// Callouts are GitHub's five, and those for mathematics.
var Callouts = []string{
	"NOTE", "TIP", "IMPORTANT", "WARNING", "CAUTION",
	"DEFINITION", "CLAIM", "THEOREM", "LEMMA", "COROLLARY", "PROOF", "EXAMPLE", "REMARK", "SUMMARY", "VERDICT",
}

var kindCalloutTitle = ast.NewNodeKind("CalloutTitle")

// A calloutTitle is the first line of a quotation that starts "[!NOTE]". Its text is what follows that.
type calloutTitle struct {
	ast.BaseBlock
	name string
}

func (*calloutTitle) Kind() ast.NodeKind              { return kindCalloutTitle }
func (c *calloutTitle) Dump(source []byte, level int) { ast.DumpHelper(c, source, level, nil, nil) }

// kind returns the callout's name as a sentence has it.
func (c *calloutTitle) kind() string { return c.name[:1] + strings.ToLower(c.name[1:]) }

// ownID returns the id that a callout with no number has been given, or "".
func (c *calloutTitle) ownID() string {
	if name := chosenName(c); name != "" && !slices.Contains(Results, c.kind()) {
		return strings.ToLower(c.name) + ":" + name
	}
	return ""
}

var calloutMark = regexp.MustCompile(`^\s*\[!([A-Za-z]+)\]:?(?:\s+|$|(\{#))`)

type calloutFinder struct{}

func (calloutFinder) Transform(paragraph *ast.Paragraph, reader text.Reader, _ parser.Context) {
	quote, lines := paragraph.Parent(), paragraph.Lines()
	if quote.Kind() != ast.KindBlockquote || paragraph.PreviousSibling() != nil || lines.Len() == 0 {
		return
	}
	first := lines.At(0)
	mark := calloutMark.FindSubmatch(reader.Source()[first.Start:first.Stop])
	if mark == nil {
		return
	}
	title := &calloutTitle{name: strings.ToUpper(string(mark[1]))}
	title.SetPos(first.Start)
	if rest := text.NewSegment(first.Start+len(mark[0])-len(mark[2]), first.Stop); !rest.IsEmpty() {
		title.Lines().Append(rest.TrimRightSpace(reader.Source()))
	}
	quote.InsertBefore(quote, paragraph, title)
	if lines.SetSliced(1, lines.Len()); lines.Len() == 0 {
		quote.RemoveChild(quote, paragraph)
	}
}

func (r *renderer) blockquote(node ast.Node) template.HTML {
	title, ok := node.FirstChild().(*calloutTitle)
	if !ok {
		return syntax.HTMLf("<blockquote>\n%s</blockquote>\n", r.whole(node))
	}
	if !slices.Contains(Callouts, title.name) {
		r.fail(node, fault.Unknown("callout", title.name, Callouts))
	}
	class, words := strings.ToLower(title.name), r.whole(title)
	label, numbered := r.Labels[Key{node: title}]
	if !numbered || label.IDs == nil {
		words = cmp.Or(words, template.HTML(title.kind()))
		var id template.HTML
		if title.ownID() != "" {
			id = syntax.HTMLf(` id="%s"`, title.ownID())
		}
		return syntax.HTMLf("<div class=\"callout %s\"%s>\n<p class=\"label\">%s</p>\n%s</div>\n", class, id, words, r.whole(node))
	}
	words = syntax.HTMLf("%s%s %s. %s%s", aliases(label.IDs[1:]), label.Kind, label.Number, words, selfLink(label.IDs[0], class))
	return r.state(label.IDs, syntax.HTMLf("<div class=\"callout claim %s\" id=\"%s\">\n<p class=\"label\">%s</p>\n%s</div>\n",
		class, label.IDs[0], words, r.whole(node)))
}
