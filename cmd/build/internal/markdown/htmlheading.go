package markdown

import (
	"regexp"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
)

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
