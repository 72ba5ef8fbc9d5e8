package markdown

import (
	"bytes"
	"context"
	"fmt"
	"html/template"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	goldrender "github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/anchors"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/callouts"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/comment"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/images"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/limits"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/rawhtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
)

// Hooks give meaning to what a page refers to. An error without a place gets that of the reference.
type Hooks interface {
	// Figure draws a figure. Only an image has a picture, and the caption may be empty.
	Figure(figure *Figure, label Label, picture, caption template.HTML) (template.HTML, error)
	// Link finds a link's or an image's destination.
	Link(destination string, image bool, at fault.Place) (Target, error)
	// Equation finds the equation that has a label.
	Equation(name string, at fault.Place) (Target, error)
}

// A Target is where a link leads.
type Target struct {
	Address string
	Label   *Label      // Label is set if the link leads to something that has a number.
	Chapter string      // Chapter is the heading of that thing's page, unless it is this one.
	Choice  string      // Choice is the letter that is right, if that thing is a quiz.
	Size    images.Size // Size is set for an image.
}

// A Page renders the Markdown of one web page, which may come in several documents.
type Page struct {
	Values Values
	Hooks  Hooks
	Labels map[Key]Label
	Macros tex.Macros
	Titled bool // Titled says that the first document's level-1 heading is the page's.
	// Outline makes what follows the page's title, from its sections. It may be nil.
	Outline func([]Section) (template.HTML, error)

	Statements map[string]Citable // Rendering adds each labelled item, by id.

	formulas  int // This counts the formulas typeset so far.
	ids       anchors.Set
	defined   formulas.Definitions
	documents int
}

// A renderer renders one document of a page.
type renderer struct {
	*Page
	*Document
	ctx      context.Context
	number   int // A page's documents are numbered from 1.
	goldmark goldrender.Renderer
	faults   fault.List
	markAt   *int // This is the offset at which words writes placeMark. It is nil once that is done.
	links    limits.Links
	headings map[*ast.Heading][]string // These are the ids that headings have been given.
	outlined bool
	bare     ast.Node // If this is a paragraph, it gets no tags of its own.
}

// Render returns a document's HTML, with every fault in it. The error may hold only warnings.
// Once ctx is done, nothing more is rendered.
func (page *Page) Render(ctx context.Context, d *Document) (template.HTML, error) {
	return page.newRenderer(ctx, d).document()
}

// RenderPhrase is like Render for words that stand inside a line. It does not wrap a lone paragraph.
func (page *Page) RenderPhrase(ctx context.Context, d *Document) (template.HTML, error) {
	r := page.newRenderer(ctx, d)
	if first := comment.Skip(d.tree.Root.FirstChild()); first != nil && comment.Skip(first.NextSibling()) == nil {
		r.bare = first
	}
	return r.document()
}

func (r *renderer) document() (template.HTML, error) {
	r.claimChosenIDs()
	out := r.enclosed(r.tree.Root)
	out = r.outline() + out // The outline is "" here if it has followed a title.
	return out, r.faults.Err()
}

func (page *Page) newRenderer(ctx context.Context, d *Document) *renderer {
	page.documents++
	r := &renderer{Page: page, Document: d, ctx: ctx, number: page.documents, headings: map[*ast.Heading][]string{}}
	var footnotePrefix string
	if r.number > 1 {
		footnotePrefix = fmt.Sprintf("%d:", r.number)
	}
	r.goldmark = goldrender.NewRenderer(goldrender.WithNodeRenderers(
		util.Prioritized(r, 0),
		util.Prioritized(extension.NewTableHTMLRenderer(), 500),
		util.Prioritized(extension.NewStrikethroughHTMLRenderer(), 500),
		util.Prioritized(extension.NewFootnoteHTMLRenderer(extension.WithFootnoteIDPrefix(footnotePrefix)), 500),
		util.Prioritized(html.NewRenderer(), 1000),
	))
	return r
}

// RegisterFuncs names the nodes that goldmark's own renderers do not get.
func (r *renderer) RegisterFuncs(registry goldrender.NodeRendererFuncRegisterer) {
	for kind, render := range map[ast.NodeKind]func(ast.Node) template.HTML{
		ast.KindText:            r.text,
		ast.KindHeading:         r.heading,
		ast.KindParagraph:       r.paragraph,
		ast.KindEmphasis:        r.emphasis,
		ast.KindBlockquote:      r.blockquote,
		ast.KindCodeSpan:        r.codeSpan,
		ast.KindCodeBlock:       r.fence,
		ast.KindFencedCodeBlock: r.fence,
		ast.KindLink:            r.link,
		ast.KindImage:           r.image,
		comment.KindLine:        r.children,
		ast.KindTextBlock:       r.textBlock,
		comment.KindMark:        r.mark,
		rawhtml.KindBlock:       r.htmlBlock,
		rawhtml.KindTag:         r.tag,
		anchors.KindChosen:      nothing,
		formulas.KindUnbroken:   r.unbroken,
		east.KindTable:          r.table,
		east.KindTaskCheckBox:   r.task,
		callouts.KindTitle:      nothing,
		formulas.KindReference:  r.reference,
		kindFigure:              r.figure,
		formulas.KindInline:     r.inlineFormula,
		formulas.KindBlock:      r.blockFormula,
	} {
		registry.Register(kind, func(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
			if entering && !r.faults.Full() && r.ctx.Err() == nil {
				w.WriteString(string(render(node)))
			}
			return ast.WalkSkipChildren, nil
		})
	}
}

func nothing(ast.Node) template.HTML { return "" }

func (r *renderer) children(node ast.Node) template.HTML {
	var out buffer
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		r.fail(child, r.goldmark.Render(&out, r.tree.Bytes, child))
	}
	return template.HTML(out.String())
}

// A buffer is a util.BufWriter, which spares goldmark a bufio.Writer for each node.
type buffer struct{ bytes.Buffer }

func (*buffer) Buffered() int { return 0 }
func (*buffer) Flush() error  { return nil }

// fail records err, if there is one, as a fault at node.
func (r *renderer) fail(node ast.Node, err error) {
	if err != nil {
		r.faults.Add(r.tree.Place(node).Locate(err))
	}
}

// RenderUntaken renders only what starts in some branches of a document, to find the faults and the ids there.
func (page *Page) RenderUntaken(
	ctx context.Context, d *Document, untaken func(fault.Place) bool,
) (out template.HTML, err error) {
	r := page.newRenderer(ctx, d)
	_ = ast.Walk(d.tree.Root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // It returns no error.
		if !entering || node.Pos() < 0 || node.Kind() == ast.KindText || !untaken(d.tree.Place(node)) {
			return ast.WalkContinue, nil
		}
		var html buffer
		r.fail(node, r.goldmark.Render(&html, r.tree.Bytes, node))
		out += template.HTML(html.String())
		return ast.WalkSkipChildren, nil
	})
	return out, r.faults.Err()
}
