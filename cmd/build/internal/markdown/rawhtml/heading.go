package rawhtml

import (
	"regexp"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/anchors"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

var (
	headingName = regexp.MustCompile(`h[1-6]`)
	headingLine = regexp.MustCompile(`(?i)^\s*<h[1-6]\b.*</h[1-6]>\s*$`)
)

// adoptHeadings makes a heading of each line such as <h1 align="center">Nim</h1>,
// so that it can be a title and has an anchor.
func (s *state) adoptHeadings() {
	for _, block := range syntax.Descendants[*Block](s.Root) {
		tags := syntax.Descendants[*Tag](block)
		if len(tags) < 2 || !headingLine.Match(block.Lines().Value(s.Bytes)) || !headingName.MatchString(tags[0].Data) {
			continue
		}
		first, last := tags[0], tags[len(tags)-1]
		if first.Data != last.Data {
			continue
		}
		clean, warnings := cleanTag(first.Token, s.Place(first))
		s.Faults.Add(warnings)
		heading := ast.NewHeading(int(first.Data[1] - '0'))
		heading.SetPos(block.Pos())
		heading.SetLines(block.Lines())
		for _, a := range safehtml.Without(clean, "id").Attr {
			heading.SetAttributeString(a.Key, a.Val)
		}
		for first.NextSibling() != last {
			heading.AppendChild(heading, first.NextSibling())
		}
		if safehtml.Has(clean, "id") {
			heading.AppendChild(heading, &anchors.Chosen{Name: first.ID()})
		}
		block.Parent().ReplaceChild(block.Parent(), block, heading)
	}
}
