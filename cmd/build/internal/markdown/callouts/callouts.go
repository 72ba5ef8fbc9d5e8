// Package callouts finds the quotations that start with a mark such as [!NOTE] or [!THEOREM].
package callouts

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/comment"
)

// Names are GitHub's five callouts, and those for mathematics. Each is also a class in the style sheet, in lower case.
var Names = []string{
	"NOTE", "TIP", "IMPORTANT", "WARNING", "CAUTION",
	"DEFINITION", "CLAIM", "THEOREM", "LEMMA", "COROLLARY", "PROOF", "EXAMPLE", "REMARK", "SUMMARY", "VERDICT",
}

// Results are the callouts that are numbered, as they are cited.
var Results = []string{"Theorem", "Lemma", "Corollary"}

// KindTitle is the kind of a [Title].
var KindTitle = ast.NewNodeKind("CalloutTitle")

// A Title is the first line of a quotation that starts "[!NOTE]". Its text is what follows that.
type Title struct {
	ast.BaseBlock
	Name string // Name is in capitals. It may not be one of the Names.
}

func (*Title) Kind() ast.NodeKind { return KindTitle }

func (*Title) Dump([]byte, int) {}

// Word returns the callout's name as a sentence has it.
func (t *Title) Word() string { return t.Name[:1] + strings.ToLower(t.Name[1:]) }

// IsResult reports whether the callout is one of the [Results].
func (t *Title) IsResult() bool { return slices.Contains(Results, t.Word()) }

// calloutMark leaves out the start of a link, and the signs with which other generators fold a callout.
var calloutMark = regexp.MustCompile(`^\s*\[!([A-Za-z]+)\]:?(?:\s+|$|([^(\[+-]))`)

// Finder takes the [Title] out of a quotation's first paragraph.
type Finder struct{}

func (Finder) Transform(paragraph *ast.Paragraph, reader text.Reader, _ parser.Context) {
	quote := paragraph.Parent()
	lines := paragraph.Lines()
	if quote.Kind() != ast.KindBlockquote || comment.Skip(quote.FirstChild()) != paragraph || lines.Len() == 0 {
		return
	}
	first := lines.At(0)
	mark := calloutMark.FindSubmatch(reader.Source()[first.Start:first.Stop])
	if mark == nil {
		return
	}
	title := &Title{Name: strings.ToUpper(string(mark[1]))}
	title.SetPos(first.Start)
	if rest := text.NewSegment(first.Start+len(mark[0])-len(mark[2]), first.Stop); !rest.IsEmpty() {
		title.Lines().Append(rest.TrimRightSpace(reader.Source()))
	}
	quote.InsertBefore(quote, quote.FirstChild(), title)
	lines.SetSliced(1, lines.Len())
	if lines.Len() == 0 {
		quote.RemoveChild(quote, paragraph)
	}
}
