package fault

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Source is text that an author wrote: a whole file, or a passage from one.
type Source struct {
	Name string // of the file, with forward slashes
	Text string

	outer *Source // where a passage came from
	from  int
}

// A Place is a byte offset in a source.
type Place struct {
	Source *Source
	Offset int // negative for the file as a whole
}

// At returns the place at a byte offset in s.Text.
func (s *Source) At(offset int) Place { return Place{s, offset} }

// File returns the place that stands for a whole file or folder.
func File(name string) Place { return Place{&Source{Name: name}, -1} }

// Passage returns text that was read starting at this place, such as a YAML string or a fenced
// block. Faults in it point into the file, although its quotes and indentation are gone.
func (p Place) Passage(text string) *Source {
	return &Source{Name: p.Source.Name, Text: text, outer: p.Source, from: p.Offset}
}

// Errorf returns a fault at this place. By convention it reads "what is wrong; how to mend it".
func (p Place) Errorf(format string, args ...any) error {
	return &Fault{Place: p.InFile(), Message: fmt.Sprintf(format, args...)}
}

// Warnf is like Errorf for something that does not stop the build.
func (p Place) Warnf(format string, args ...any) error {
	return &Fault{Place: p.InFile(), Message: fmt.Sprintf(format, args...), Warning: true}
}

// InFile returns the same place in the whole file. It finds a passage's characters in the text
// around it, in order, and passes over one that is not close by, as when an escape spelled it.
func (p Place) InFile() Place {
	s := p.Source
	if s.outer == nil {
		return p
	}
	found, next := s.from, s.from
	for i, r := range s.Text {
		if unicode.IsSpace(r) {
			continue
		}
		if skip := nearby(s.outer.Text[next:], r); skip >= 0 {
			found = next + skip
			next = found + utf8.RuneLen(r)
		}
		if i >= p.Offset {
			break
		}
	}
	return s.outer.At(found).InFile()
}

// nearby returns the offset of r in text, unless more than a little syntax comes before it.
func nearby(text string, r rune) int {
	const mostSkipped = 12
	skipped := 0
	for i, other := range text {
		if other == r {
			return i
		} else if !unicode.IsSpace(other) && other != '>' {
			if skipped++; skipped > mostSkipped {
				break
			}
		}
	}
	return -1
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
