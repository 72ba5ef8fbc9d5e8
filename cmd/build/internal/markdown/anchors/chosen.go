// Package anchors gives ids to headings: those that authors choose with {#name}, and those made from the words.
package anchors

import (
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/callouts"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// KindChosen is the kind of a [Chosen] node.
var KindChosen = ast.NewNodeKind("ChosenID")

// A Chosen node is the {#name} that ends a heading or a callout's title. Links to it outlast a change of the words.
type Chosen struct {
	ast.BaseInline
	Name string
}

func (*Chosen) Kind() ast.NodeKind { return KindChosen }
func (*Chosen) Dump([]byte, int)   {}

// Advice says how to mend a name that cannot be an id.
const Advice = "use letters, digits and hyphens"

// Parser finds each [Chosen] node. It stands in for goldmark's attributes, which would swallow a set such as {n=2}.
type Parser struct{}

func (Parser) Trigger() []byte { return []byte{'{'} }

var idMark = regexp.MustCompile(`^(\{ *#([^\s{}]+) *\})\s*$`)

func (Parser) Parse(parent ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	if !IsTitle(parent) {
		return nil
	}
	line, _ := reader.PeekLine()
	mark := idMark.FindSubmatch(line)
	if mark == nil || !safehtml.ID.Match(mark[2]) {
		return nil
	}
	for words, ok := parent.LastChild().(*ast.Text); ok; words, ok = words.PreviousSibling().(*ast.Text) {
		words.Segment = words.Segment.TrimRightSpace(reader.Source())
		if !words.Segment.IsEmpty() {
			break
		}
	}
	reader.Advance(len(mark[1]))
	return &Chosen{Name: norm.NFC.String(string(mark[2]))}
}

// IsTitle reports whether a node is a heading or a callout's title, which are what may end with a {#name}.
func IsTitle(node ast.Node) bool {
	return node.Kind() == ast.KindHeading || node.Kind() == callouts.KindTitle
}

// ChosenName returns a title's {#name}, or "".
func ChosenName(title ast.Node) string {
	for _, id := range syntax.Descendants[*Chosen](title) {
		return id.Name
	}
	return ""
}
