package fault

import (
	"fmt"
	"sort"
	"strings"
	"unicode"
)

// A Source is text that an author wrote: a whole file, or a passage from one.
type Source struct {
	Name string // This is the file's name, with forward slashes.
	Text string

	outer  *Source // A passage came from this source.
	joints []joint
}

// A joint is where a piece starts, in a passage and in the text that it came from.
type joint struct{ inner, outer int }

// A Piece is some text, and the offset of what it was read from.
type Piece struct {
	Text string
	From int
}

// A Place is a byte offset in a source.
type Place struct {
	Source *Source
	Offset int // It is negative for the file as a whole.
}

// At returns the place at a byte offset in s.Text.
func (s *Source) At(offset int) Place { return Place{s, offset} }

// File returns the place that stands for a whole file or folder.
func File(name string) Place { return Place{&Source{Name: name}, -1} }

// Passage joins pieces that were read from s, such as the lines of a fenced block or of a YAML
// string. Faults in it point into the file, although its quotes and indentation are gone.
func (s *Source) Passage(pieces ...Piece) *Source {
	var text strings.Builder
	joints := make([]joint, len(pieces))
	for i, piece := range pieces {
		joints[i] = joint{text.Len(), piece.From}
		text.WriteString(piece.Text)
	}
	return &Source{Name: s.Name, Text: text.String(), outer: s, joints: joints}
}

// Piece returns the text between two offsets.
func (s *Source) Piece(from, to int) Piece { return Piece{s.Text[from:to], from} }

// Cut returns the passage between two offsets.
func (s *Source) Cut(from, to int) *Source { return s.Passage(s.Piece(from, to)) }

// TrimSpace returns the passage that is left without the space at its ends.
func (s *Source) TrimSpace() *Source {
	from := len(s.Text) - len(strings.TrimLeftFunc(s.Text, unicode.IsSpace))
	return s.Cut(from, from+len(strings.TrimSpace(s.Text)))
}

// Replace returns the passage in which each span of s, given as its two offsets, has other text.
func (s *Source) Replace(spans [][]int, with func(span []int) string) *Source {
	var pieces []Piece
	done := 0
	for _, span := range spans {
		pieces = append(pieces, s.Piece(done, span[0]), Piece{with(span), span[0]})
		done = span[1]
	}
	return s.Passage(append(pieces, s.Piece(done, len(s.Text)))...)
}

// Errorf returns a fault at this place. By convention it reads "what is wrong; how to mend it".
func (p Place) Errorf(format string, args ...any) error {
	return &Fault{Place: p.InFile(), Message: fmt.Sprintf(format, args...)}
}

// Warnf is like Errorf for a [Warning].
func (p Place) Warnf(format string, args ...any) error {
	return &Fault{Place: p.InFile(), Message: fmt.Sprintf(format, args...), Level: Warning}
}

// Noticef is like Errorf for a [Notice].
func (p Place) Noticef(format string, args ...any) error {
	return &Fault{Place: p.InFile(), Message: fmt.Sprintf(format, args...), Level: Notice}
}

// InFile returns the same place in the whole file.
func (p Place) InFile() Place { return p.In(nil) }

// In returns the same place in a source that its own is a passage from.
func (p Place) In(outer *Source) Place {
	s := p.Source
	if s == outer || s.outer == nil {
		return p
	}
	next := sort.Search(len(s.joints), func(i int) bool { return s.joints[i].inner > p.Offset })
	last := s.joints[max(next-1, 0)]
	offset, end := last.outer+p.Offset-last.inner, len(s.outer.Text)
	if next < len(s.joints) { // A piece may be longer than what it was read from.
		end = max(last.outer, s.joints[next].outer-1)
	}
	return s.outer.At(min(offset, end)).In(outer)
}

// LineStart returns the offset of a line, counted from 1. Past the end it is the last line's.
func (s *Source) LineStart(line int) int {
	start := 0
	for ; line > 1; line-- {
		end := strings.IndexByte(s.Text[start:], '\n')
		if end < 0 || start+end+1 == len(s.Text) {
			break
		}
		start += end + 1
	}
	return start
}

// Line returns the place's line number, and the text of that line before and after it.
func (p Place) Line() (number int, before, after string) {
	text := p.Source.Text
	head, tail := text[:min(p.Offset, len(text))], text[min(p.Offset, len(text)):]
	after, _, _ = strings.Cut(tail, "\n")
	return 1 + strings.Count(head, "\n"), head[strings.LastIndexByte(head, '\n')+1:], after
}

// A Name is a word that an author chose, such as a label, with its place.
type Name struct {
	Text  string
	Place Place
}
