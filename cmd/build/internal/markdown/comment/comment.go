// Package comment takes the comments out of Markdown before anything else reads it.
//
// A comment is a remark, a claim, or one of the markers of a condition. [Find] lists them, and
// [Text.Choose] cuts them out, together with the branches that are not taken. Conditions work on
// the text, so one may stand around anything: a word, a link's title, a table's row or a figure.
package comment

import (
	"regexp"
	"sort"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// A Kind is what a comment is for. Its first word decides that.
type Kind int

const (
	Remark Kind = iota
	Claim
	If
	ElseIf
	Else
	EndIf
)

// A Comment is what stands between <!-- and -->.
type Comment struct {
	Kind  Kind
	Words *fault.Source // Words are what follows the keyword, or all of a remark.
	Place fault.Place
	// Live is set on the markers of “if: live”, which the reader's browser decides.
	Live bool

	from, to int
	block    bool     // It stands between blocks, and not among words.
	inList   bool     // It stands in a list, or just after one.
	end      *Comment // For a marker, this is the endif of its condition.
}

// IsTest reports whether the comment is a marker that the games decide.
func (c *Comment) IsTest() bool { return (c.Kind == If || c.Kind == ElseIf) && !c.Live }

// Governs reports whether a place lies between a marker and the end of its condition.
func (c *Comment) Governs(at fault.Place) bool {
	return c.end != nil && Span{c.Place.InFile().Offset, c.end.Place.InFile().Offset}.Holds(at)
}

// Continues reports whether a comment is a marker of the same condition as another.
func (c *Comment) Continues(other *Comment) bool { return c.end != nil && c.end == other.end }

func (c *Comment) isMarker() bool { return c.Kind >= If }

// isEmpty reports whether the comment hides nothing. Authors type such a one to part two lists, or two words.
func (c *Comment) isEmpty() bool { return c.Kind == Remark && strings.TrimSpace(c.Words.Text) == "" }

// A Span is a stretch of a file, between two offsets.
type Span struct{ From, To int }

// Holds reports whether a place in that file lies in the span.
func (s Span) Holds(at fault.Place) bool {
	offset := at.InFile().Offset
	return s.From <= offset && offset < s.To
}

// AnyHolds reports whether a place lies in one of some spans. They must be in order, and none may hold another.
func AnyHolds(spans []Span, at fault.Place) bool {
	offset := at.InFile().Offset
	i := sort.Search(len(spans), func(i int) bool { return spans[i].To > offset })
	return i < len(spans) && spans[i].Holds(at)
}

// keywords start each kind of comment but a remark. Pasted text has no-break spaces, which \pZ matches.
var keywords = map[Kind]*regexp.Regexp{
	Claim:  regexp.MustCompile(`(?i)^[\s\pZ]*expect[\s\pZ]*:`),
	If:     regexp.MustCompile(`(?i)^[\s\pZ]*if[\s\pZ]*:`),
	ElseIf: regexp.MustCompile(`(?i)^[\s\pZ]*else[\s\pZ]+if[\s\pZ]*:`),
	Else:   regexp.MustCompile(`(?i)^[\s\pZ]*else[\s\pZ:]*$`),
	EndIf:  regexp.MustCompile(`(?i)^[\s\pZ]*end ?if[\s\pZ:]*$`),
}

// classify returns the kind of a comment, and the words after its keyword.
func classify(inside *fault.Source) (Kind, *fault.Source) {
	for kind, keyword := range keywords {
		if typed := keyword.FindString(inside.Text); typed != "" {
			return kind, inside.Cut(len(typed), len(inside.Text))
		}
	}
	return Remark, inside
}
