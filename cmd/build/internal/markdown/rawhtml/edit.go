package rawhtml

import (
	"github.com/yuin/goldmark/ast"
)

// widenEdits lets a <del> or an <ins> hold whole paragraphs. A browser would end it with the paragraph
// that it starts in, and withdrawn words would read as current.
func (s *state) widenEdits() {
	for _, pair := range s.pairs {
		opening, closing := pair[0], pair[1]
		if opening.block == closing.block || opening.Data != "del" && opening.Data != "ins" {
			continue
		}
		startsBlock := opening.block.Kind() == KindBlock ||
			ast.IsParagraph(opening.block) && opening.block.FirstChild() == opening
		endsBlock := closing.block.Kind() == KindBlock ||
			ast.IsParagraph(closing.block) && closing.block.LastChild() == closing
		if !startsBlock || !endsBlock || opening.block.Parent() != closing.block.Parent() {
			s.Faults.Add(s.Place(opening).Errorf("this <%s> would end with its paragraph; close it there, "+
				"or to take in whole blocks, put each of its two tags between blank lines", opening.Data))
			continue
		}
		opening.Outside = ast.IsParagraph(opening.block)
		closing.Outside = ast.IsParagraph(closing.block)
	}
}
