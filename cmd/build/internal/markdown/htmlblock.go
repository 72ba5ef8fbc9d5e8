package markdown

import (
	"bytes"
	"html/template"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
)

var kindHTMLBlock = ast.NewNodeKind("HTML")

// An htmlBlock starts with a tag such as <details>, and lasts until a blank line. As on GitHub, stars and brackets in it are text.
// Unlike goldmark's, it is read for its formulas, values and comments.
type htmlBlock struct {
	ast.BaseBlock
	pre bool // it lasts until </pre>
}

func (*htmlBlock) Kind() ast.NodeKind { return kindHTMLBlock }
func (*htmlBlock) Dump([]byte, int)   {}

type htmlBlockParser struct{ fencedParser }

func (htmlBlockParser) Trigger() []byte { return []byte{'<'} }

var blockTag = regexp.MustCompile(`(?i)^\s*<(/?(?:` + strings.Join(safehtml.Blocks, "|") + `))(?:\s|/?>|$)`)

func (htmlBlockParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	start := blockTag.FindSubmatch(line)
	if start == nil {
		return nil, parser.NoChildren
	}
	block := &htmlBlock{pre: strings.EqualFold(string(start[1]), "pre")}
	block.Lines().Append(segment)
	reader.AdvanceToEOL()
	return block, parser.NoChildren
}

func (htmlBlockParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	line, segment := reader.PeekLine()
	last := node.Lines().At(node.Lines().Len() - 1)
	ends := util.IsBlank(line) || node.Lines().Len() == 1 && headingLine.Match(last.Value(reader.Source()))
	if node.(*htmlBlock).pre {
		ends = bytes.Contains(bytes.ToLower(last.Value(reader.Source())), []byte("</pre>"))
	}
	if ends {
		return parser.Close
	}
	node.Lines().Append(segment)
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

var (
	headingName = regexp.MustCompile(`h[1-6]`)
	headingLine = regexp.MustCompile(`(?i)^\s*<h[1-6]\b.*</h[1-6]>\s*$`)
)

// adoptHeadings makes a heading of each line such as <h1 align="center">Nim</h1>, so that it can be a title and has an anchor.
func (d *Document) adoptHeadings() {
	for _, block := range descendants[*htmlBlock](d.root) {
		tags := descendants[*tag](block)
		if len(tags) < 2 || !headingLine.Match(block.Lines().Value(d.bytes)) || !headingName.MatchString(tags[0].Data) {
			continue
		}
		first, last := tags[0], tags[len(tags)-1]
		if _, dropped := safehtml.Clean(first.Token); first.Data != last.Data || len(dropped) > 0 { // as a tag, it gets its warnings
			continue
		}
		heading := ast.NewHeading(int(first.Data[1] - '0'))
		heading.SetPos(block.Pos())
		heading.SetLines(block.Lines())
		for _, a := range safehtml.Without(first.Token, "id").Attr {
			heading.SetAttributeString(a.Key, a.Val)
		}
		for first.NextSibling() != last {
			heading.AppendChild(heading, first.NextSibling())
		}
		if first.id() != "" {
			heading.AppendChild(heading, &chosenID{name: first.id()})
		}
		block.Parent().ReplaceChild(block.Parent(), block, heading)
	}
}

func (p *passage) htmlBlock(node ast.Node) template.HTML { return p.children(node) + "\n" }

// A keptOut parser leaves some HTML alone.
type keptOut struct {
	parser.InlineParser
	ofBlocks   bool
	ofElements []string
}

// onlyInMarkdown keeps a parser out of blocks of HTML, and out of any elements that are named.
func onlyInMarkdown(p parser.InlineParser, elements ...string) parser.InlineParser {
	return keptOut{p, true, elements}
}

func notInCode(p parser.InlineParser) parser.InlineParser { return keptOut{p, false, codeElements} }

var codeElements = []string{"code", "pre"}

func (k keptOut) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	if k.ofBlocks && parent.Kind() == kindHTMLBlock ||
		slices.ContainsFunc(readingOf(pc).open, func(t *tag) bool { return t.block == parent && slices.Contains(k.ofElements, t.Data) }) {
		return nil
	}
	return k.InlineParser.Parse(parent, reader, pc)
}

func (k keptOut) CloseBlock(parent ast.Node, reader text.Reader, pc parser.Context) {
	if closer, ok := k.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, reader, pc)
	}
}
