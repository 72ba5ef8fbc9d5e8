package figure

import (
	"html/template"
	"math/bits"
)

// A shortfall fits all the smaller bundles into the outline of a larger one, and leaves a gap of one stone.
type shortfall struct {
	Picture template.HTML
}

func drawShortfall(s *subject) drawing {
	size := s.number("size", 2, 64, 8)
	if bits.OnesCount(uint(size)) != 1 {
		s.fail(s.keys["size"].Errorf("no bundle holds %d stones; write 2, 4, 8, 16, 32 or 64", size))
	}
	return drawing{data: shortfall{s.script("bundles.shortfall", size)}}
}
