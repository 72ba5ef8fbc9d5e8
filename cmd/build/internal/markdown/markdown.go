// Package markdown renders CommonMark with GitHub's tables, footnotes and callouts, and with
// formulas. It knows the syntax of values, figures and quoted source, and asks its hooks for their
// meaning. Raw HTML is shown as text.
package markdown

import (
	"bytes"
	"errors"
	"fmt"
	"html/template"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/tex"
)

// Hooks give meaning to what a page refers to. An error without a place gets that of the reference.
type Hooks interface {
	// Value looks up a computed value, as in ("puzzle", "n@2").
	Value(game, name string) (Value, error)
	// Figure draws the figure that a fence describes. The caption may be empty.
	Figure(spec *fault.Source, caption template.HTML) (template.HTML, error)
	// Source returns the Go source of a symbol, and the name of its file.
	Source(symbol string) (code, file string, err error)
	// Link returns the address for a link's or an image's destination.
	Link(destination string, image bool, at fault.Place) (string, error)
}

// A Value is a computed value, written for each place where it may stand.
type Value struct {
	Text string
	HTML template.HTML
	TeX  string
}

// A Page renders the Markdown of one web page, which may come in several passages.
type Page struct {
	Hooks Hooks
	Math  *tex.Typesetter
	Code  *Highlighter

	Abandoned func() bool // optional; once it is true, nothing more is rendered

	Title   string // the text of the first level-1 heading so far
	Titled  bool   // nothing comes before that heading
	HasMath bool

	ids      map[string]int
	passages int
}

var markdownParser = parser.NewParser(
	parser.WithBlockParsers(
		util.Prioritized(parser.NewSetextHeadingParser(), 100),
		util.Prioritized(parser.NewThematicBreakParser(), 200),
		util.Prioritized(parser.NewListParser(), 300),
		util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewCodeBlockParser(), 500),
		util.Prioritized(parser.NewATXHeadingParser(), 600),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
		util.Prioritized(mathBlockParser{}, 750),
		util.Prioritized(parser.NewBlockquoteParser(), 800),
		util.Prioritized(commentBlockParser{}, 900),
		util.Prioritized(extension.NewFootnoteBlockParser(), 999),
		util.Prioritized(parser.NewParagraphParser(), 1000),
	),
	parser.WithInlineParsers(
		util.Prioritized(parser.NewCodeSpanParser(), 100),
		util.Prioritized(extension.NewFootnoteParser(), 101),
		util.Prioritized(mathParser{}, 150),
		util.Prioritized(parser.NewLinkParser(), 200),
		util.Prioritized(parser.NewAutoLinkParser(), 300),
		util.Prioritized(commentParser{parser.NewRawHTMLParser()}, 400),
		util.Prioritized(parser.NewEmphasisParser(), 500),
		util.Prioritized(strikeParser{extension.NewStrikethroughParser()}, 500),
	),
	parser.WithParagraphTransformers(
		util.Prioritized(calloutFinder{}, 50),
		util.Prioritized(parser.LinkReferenceParagraphTransformer, 100),
		util.Prioritized(extension.NewTableParagraphTransformer(), 200),
	),
	parser.WithASTTransformers(
		util.Prioritized(extension.NewTableASTTransformer(), 0),
		util.Prioritized(unusedFootnotes{}, 998),
		util.Prioritized(extension.NewFootnoteASTTransformer(), 999),
	),
)

// A passage is one run of the parser and renderer.
type passage struct {
	*Page
	source   *fault.Source
	bytes    []byte
	renderer renderer.Renderer
	faults   []error
	linked   int // bytes of addresses and titles so far
}

var passageKey = parser.NewContextKey()

func passageOf(pc parser.Context) *passage { return pc.Get(passageKey).(*passage) }

// Render returns the HTML for some Markdown, with every fault in it. The error may hold only warnings.
func (page *Page) Render(source *fault.Source) (template.HTML, error) {
	if err := checkSource(source); err != nil {
		return "", err
	}
	p := &passage{Page: page, source: source, bytes: []byte(source.Text)}
	context := parser.NewContext()
	context.Set(passageKey, p)
	document := markdownParser.Parse(text.NewReader(p.bytes), parser.WithContext(context))
	if err := p.checkTree(document); err != nil {
		return "", err
	}

	var footnotePrefix string
	if page.passages++; page.passages > 1 {
		footnotePrefix = fmt.Sprintf("%d:", page.passages)
	}
	p.renderer = renderer.NewRenderer(renderer.WithNodeRenderers(
		util.Prioritized(p, 0),
		util.Prioritized(extension.NewTableHTMLRenderer(), 500),
		util.Prioritized(extension.NewStrikethroughHTMLRenderer(), 500),
		util.Prioritized(extension.NewFootnoteHTMLRenderer(extension.WithFootnoteIDPrefix(footnotePrefix)), 500),
		util.Prioritized(html.NewRenderer(), 1000),
	))
	out := p.children(document)
	return out, errors.Join(p.faults...)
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
		kindCommentBlock:        p.commentBlock,
		ast.KindTextBlock:       p.textBlock,
		ast.KindRawHTML:         nothing,
		east.KindTable:          p.table,
		kindCalloutTitle:        nothing,
		kindMath:                p.math,
		kindMathBlock:           p.mathBlock,
	} {
		r.Register(kind, func(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
			if entering && len(p.faults) <= fault.MostPerFile && (p.Abandoned == nil || !p.Abandoned()) {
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

func (p *passage) place(node ast.Node) fault.Place { return p.source.At(max(node.Pos(), 0)) }

// fail records err, if there is one, as a fault at node.
func (p *passage) fail(node ast.Node, err error) {
	if err != nil && len(p.faults) <= fault.MostPerFile {
		p.faults = append(p.faults, p.place(node).Locate(err))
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
