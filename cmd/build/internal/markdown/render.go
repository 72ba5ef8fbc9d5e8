package markdown

import (
	"bytes"
	"context"
	"fmt"
	"html/template"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/comment"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
)

// Hooks give meaning to what a page refers to. An error without a place gets that of the reference.
type Hooks interface {
	// Figure draws a figure. Only an image has a picture, and the caption may be empty.
	Figure(figure *Figure, label Label, picture, caption template.HTML) (template.HTML, error)
	// Source returns the Go source of a symbol, and the name of its file.
	Source(symbol string) (code, file string, err error)
	// Link finds a link's or an image's destination.
	Link(destination string, image bool, at fault.Place) (Target, error)
	// Equation finds the equation that has a label.
	Equation(name string, at fault.Place) (Target, error)
}

// A Target is where a link leads.
type Target struct {
	Address string
	Label   *Label // if it leads to something that has a number
	Chapter string // the heading of that thing's page, unless it is this one
	Size    Size   // if it is an image
}

// A Page renders the Markdown of one web page, which may come in several documents.
type Page struct {
	Values Values
	Hooks  Hooks
	Labels map[Key]Label
	Macros tex.Macros
	Titled bool // the first document's level-1 heading is the page's

	// What has been rendered so far.
	Sections   []Section
	Statements map[string]template.HTML // each labelled item, by id

	ids      map[string]int
	defined  map[string]string // macros, in formulas
	passages int
}

// A passage is one run of the renderer.
type passage struct {
	*Page
	*Document
	ctx      context.Context
	number   int // on its page
	renderer renderer.Renderer
	faults   fault.List
	here     *int // the offset to mark in the plain words, until it has been marked
	linked   int  // bytes of addresses and titles so far
}

// Render returns a document's HTML, with every fault in it. The error may hold only warnings.
// Once ctx is done, nothing more is rendered.
func (page *Page) Render(ctx context.Context, d *Document) (template.HTML, error) {
	p := page.newPassage(ctx, d)
	p.claimChosenIDs()
	out := p.whole(d.root)
	return out, p.faults.Err()
}

func (page *Page) newPassage(ctx context.Context, d *Document) *passage {
	page.passages++
	p := &passage{Page: page, Document: d, ctx: ctx, number: page.passages}
	var footnotePrefix string
	if p.number > 1 {
		footnotePrefix = fmt.Sprintf("%d:", p.number)
	}
	p.renderer = renderer.NewRenderer(renderer.WithNodeRenderers(
		util.Prioritized(p, 0),
		util.Prioritized(extension.NewTableHTMLRenderer(), 500),
		util.Prioritized(extension.NewStrikethroughHTMLRenderer(), 500),
		util.Prioritized(extension.NewFootnoteHTMLRenderer(extension.WithFootnoteIDPrefix(footnotePrefix)), 500),
		util.Prioritized(html.NewRenderer(), 1000),
	))
	return p
}

// RegisterFuncs names the nodes that goldmark's own renderers do not get.
func (p *passage) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	for kind, render := range map[ast.NodeKind]func(ast.Node) template.HTML{
		ast.KindText:            p.text,
		ast.KindHeading:         p.heading,
		ast.KindParagraph:       p.paragraph,
		ast.KindEmphasis:        p.emphasis,
		ast.KindBlockquote:      p.blockquote,
		ast.KindCodeSpan:        p.codeSpan,
		ast.KindCodeBlock:       p.fence,
		ast.KindFencedCodeBlock: p.fence,
		ast.KindLink:            p.link,
		ast.KindImage:           p.image,
		comment.KindLine:        p.children,
		ast.KindTextBlock:       p.textBlock,
		comment.KindMark:        p.mark,
		kindHTMLBlock:           p.htmlBlock,
		kindTag:                 p.tag,
		kindChosenID:            nothing,
		kindUnbroken:            p.unbroken,
		east.KindTable:          p.table,
		east.KindTaskCheckBox:   p.task,
		kindCalloutTitle:        nothing,
		kindReference:           p.reference,
		kindFigure:              p.figure,
		kindMath:                p.math,
		kindMathBlock:           p.mathBlock,
	} {
		r.Register(kind, func(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
			if entering && !p.faults.Full() && p.ctx.Err() == nil {
				w.WriteString(string(render(node)))
			}
			return ast.WalkSkipChildren, nil
		})
	}
}

func nothing(ast.Node) template.HTML { return "" }

func (p *passage) children(node ast.Node) template.HTML {
	var out buffer
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		p.fail(child, p.renderer.Render(&out, p.bytes, child))
	}
	return template.HTML(out.String())
}

// A buffer is a util.BufWriter, which spares goldmark a bufio.Writer for each node.
type buffer struct{ bytes.Buffer }

func (*buffer) Buffered() int { return 0 }
func (*buffer) Flush() error  { return nil }

// fail records err, if there is one, as a fault at node.
func (p *passage) fail(node ast.Node, err error) {
	if err != nil {
		p.faults.Add(p.place(node).Locate(err))
	}
}

// markup is Sprintf for HTML: it escapes each argument that is a plain string.
func markup(format string, args ...any) template.HTML {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = template.HTMLEscapeString(text)
		}
	}
	return template.HTML(fmt.Sprintf(format, args...))
}

// RenderUntaken renders only what starts in some branches of a document, to find the faults and the ids there.
func (page *Page) RenderUntaken(ctx context.Context, d *Document, untaken func(fault.Place) bool) (out template.HTML, err error) {
	p := page.newPassage(ctx, d)
	_ = ast.Walk(d.root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // it returns no error
		if !entering || node.Pos() < 0 || node.Kind() == ast.KindText || !untaken(d.place(node)) {
			return ast.WalkContinue, nil
		}
		var html buffer
		p.fail(node, p.renderer.Render(&html, p.bytes, node))
		out += template.HTML(html.String())
		return ast.WalkSkipChildren, nil
	})
	return out, p.faults.Err()
}
