package markdown

import (
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

var kindChosenID = ast.NewNodeKind("ChosenID")

// A chosenID is the {#name} that ends a heading or a callout's title. Links to it outlast a change of the words.
type chosenID struct {
	ast.BaseInline
	name string
}

func (*chosenID) Kind() ast.NodeKind { return kindChosenID }
func (*chosenID) Dump([]byte, int)   {}

const idAdvice = "use letters, digits and hyphens"

// idParser stands in for goldmark's attributes, which would also swallow a set such as {n=2}.
type idParser struct{}

func (idParser) Trigger() []byte { return []byte{'{'} }

var idMark = regexp.MustCompile(`^(\{ *#([^\s{}]+) *\})\s*$`)

func (idParser) Parse(parent ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	if !isTitle(parent) {
		return nil
	}
	line, _ := reader.PeekLine()
	mark := idMark.FindSubmatch(line)
	if mark == nil || !safehtml.ID.Match(mark[2]) {
		return nil
	}
	for words, ok := parent.LastChild().(*ast.Text); ok; words, ok = words.PreviousSibling().(*ast.Text) {
		if words.Segment = words.Segment.TrimRightSpace(reader.Source()); !words.Segment.IsEmpty() {
			break
		}
	}
	reader.Advance(len(mark[1]))
	return &chosenID{name: norm.NFC.String(string(mark[2]))}
}

func isTitle(node ast.Node) bool {
	return node.Kind() == ast.KindHeading || node.Kind() == kindCalloutTitle
}

// chosenName returns a title's {#name}, or "".
func chosenName(title ast.Node) string {
	for _, id := range syntax.Descendants[*chosenID](title) {
		return id.name
	}
	return ""
}

// claimChosenIDs comes before rendering, so that an id which is made from words gives way.
func (r *renderer) claimChosenIDs() {
	for _, node := range syntax.Descendants[ast.Node](r.tree.Root) {
		var id string
		switch n := node.(type) {
		case *tag:
			id = n.id()
		case *ast.Heading:
			id = chosenName(n)
		case *calloutTitle:
			id = n.ownID()
		}
		if id != "" && r.unique(id) != id {
			r.fail(node, r.tree.Place(node).Errorf("this page already has a #%s; give one of them another id", id))
		}
	}
}
