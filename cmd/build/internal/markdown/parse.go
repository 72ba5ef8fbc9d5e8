// Package markdown parses and renders CommonMark with GitHub's additions to it, and
// with formulas. It knows the syntax of values, figures and links, and asks its hooks for
// their meaning. It takes the HTML that GitHub does.
//
// Each addition to CommonMark is a package below this one, and none of them knows of a page or its hooks.
// This package says in which order they read the text, and renders their nodes.
package markdown

import (
	"errors"
	"html/template"
	"reflect"
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/advice"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/anchors"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/callouts"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/comment"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/github"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/limits"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/live"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/rawhtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// A Document is parsed Markdown. Nothing changes it.
type Document struct {
	Figures []*Figure // Figures are in the order of the text.
	HasMath bool

	tree        *syntax.Tree
	hasTags     bool          // The author has typed some HTML.
	text        *comment.Text // This is the Markdown with its comments.
	cut         *comment.Cut  // This is what the parser read.
	allBranches bool          // The document has every branch of its conditions.
	liveTags    map[*comment.Comment]template.HTML
}

var commentFinder = comment.NewFinder(rawhtml.BlockParser{})

var markdownParser = parser.NewParser(append(comment.Parsers(),
	parser.WithBlockParsers(formulas.Uninterrupted(without(parser.DefaultBlockParsers(), parser.NewHTMLBlockParser()))...),
	parser.WithBlockParsers(
		util.Prioritized(formulas.BlockParser{}, 750),
		util.Prioritized(formulas.KeepOut(rawhtml.BlockParser{}), 910),
		util.Prioritized(github.FootnoteBlockParser, 999),
	),
	parser.WithInlineParsers(
		util.Prioritized(github.TaskParser, 0),
		util.Prioritized(anchors.Parser{}, 50),
		util.Prioritized(rawhtml.NotInCode(parser.NewCodeSpanParser()), 100),
		util.Prioritized(rawhtml.OnlyInMarkdown(github.FootnoteParser), 101),
		util.Prioritized(rawhtml.NotInCode(formulas.ReferenceParser{}), 140),
		util.Prioritized(rawhtml.NotInCode(formulas.InlineParser{}), 150),
		util.Prioritized(rawhtml.OnlyInMarkdown(parser.NewLinkParser()), 200),
		util.Prioritized(parser.NewAutoLinkParser(), 300),
		util.Prioritized(rawhtml.TagParser(), 400),
		util.Prioritized(rawhtml.OnlyInMarkdown(parser.NewEmphasisParser()), 500),
		util.Prioritized(rawhtml.OnlyInMarkdown(github.StrikeParser), 500),
		util.Prioritized(rawhtml.OnlyInMarkdown(github.AddressParser, "a", "code"), 999),
	),
	parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	parser.WithParagraphTransformers(
		util.Prioritized(callouts.Finder{}, 50),
		util.Prioritized(extension.NewTableParagraphTransformer(), 200),
	),
	parser.WithASTTransformers(
		util.Prioritized(extension.NewTableASTTransformer(), 0),
		util.Prioritized(github.UnusedFootnotes{}, 998),
		util.Prioritized(extension.NewFootnoteASTTransformer(), 999),
	),
)...)

// without leaves out one of goldmark's parsers.
func without(parsers []util.PrioritizedValue, unwanted any) []util.PrioritizedValue {
	return slices.DeleteFunc(parsers, func(p util.PrioritizedValue) bool {
		return reflect.TypeOf(p.Value) == reflect.TypeOf(unwanted)
	})
}

// Parse reads some Markdown, with every branch of its conditions. The document is nil if it is past a limit,
// or its conditions do not fit together. The error may hold only warnings.
func Parse(source *fault.Source) (*Document, error) {
	if err := limits.CheckSource(source); err != nil {
		return nil, err
	}
	text, commentErr := commentFinder.Find(source)
	if text == nil {
		return nil, commentErr
	}
	d, err := parse(&Document{text: text, cut: text.Whole(), allBranches: text.HasConditions()})
	return d, errors.Join(commentErr, err)
}

// HasConditions reports whether there is anything to [Document.Choose].
func (d *Document) HasConditions() bool { return d.allBranches }

// Choose parses the branches that are taken. It tests only the conditions that it has to.
func (d *Document) Choose(holds func(Statement) bool) (*Document, error) {
	tests := map[*comment.Comment]Statement{}
	for _, c := range d.cut.Comments {
		tests[c.Comment] = d.statement(exact.Condition, c.Words, c.Offset)
	}
	cut := d.text.Choose(func(c *comment.Comment) bool { return holds(tests[c]) })
	return parse(&Document{text: d.text, cut: cut})
}

// Untaken returns the branches that Choose left out.
func (d *Document) Untaken() []comment.Span { return d.cut.Untaken }

// Decisive returns the conditions that Choose tested on the way to a branch that it took.
func (d *Document) Decisive() (conditions []*fault.Source) {
	for _, c := range d.cut.Decisive {
		conditions = append(conditions, c.Words)
	}
	return conditions
}

// parse fills in a document from its cut.
func parse(d *Document) (*Document, error) {
	context := d.cut.Context()
	state := syntax.NewState(context, d.cut.Source)
	d.tree = state.Tree
	d.tree.Root = markdownParser.Parse(text.NewReader(d.tree.Bytes), parser.WithContext(context))
	if err := limits.CheckTree(d.tree); err != nil {
		return nil, err
	}
	advice.Check(state)
	d.hasTags = rawhtml.Finish(context)
	state.Faults.Add(d.checkLeftovers())
	if !d.allBranches { // The live conditions wait until the others have been decided.
		var err error
		d.liveTags, err = live.Tags(d.tree, d.cut.Comments)
		state.Faults.Add(err)
	}
	d.Figures = d.findFigures()
	formulas.JoinPunctuation(d.tree)
	d.HasMath = slices.ContainsFunc(syntax.Descendants[ast.Node](d.tree.Root), func(node ast.Node) bool {
		return formulas.Is(d.tree, node)
	})
	return d, state.Faults.Err()
}

// Len returns the length of the text, in bytes.
func (d *Document) Len() int { return len(d.tree.Bytes) }
