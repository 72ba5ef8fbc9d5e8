package input

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

const blanks = " \t\n"

var (
	escape      = regexp.MustCompile(`^\\(?:x..|u....|U........|(?s:.))`)
	blankEscape = regexp.MustCompile(`^\\(?:[nt \t\n]|(?:x|u00|U000000)(?:20|09|0[aA]))`)
)

// pieces returns a single value's text, cut so that each piece says where it was typed.
// YAML changes only the blanks in a value, and the escapes between quotes, so the two run side by side.
func (n Node) pieces() []fault.Piece {
	typed, style := n.source.Text, n.yaml.Style
	at := n.Place().Offset
	switch {
	case style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		at += strings.IndexByte(typed[at:]+"\n", '\n') // This passes the > and any comment.
	case style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		at++
	}
	// next returns the length of what is typed at the cursor, and whether that is a blank.
	next := func() (length int, blank bool) {
		rest := typed[min(at, len(typed)):]
		switch {
		case style == yaml.DoubleQuotedStyle && escape.MatchString(rest):
			return len(escape.FindString(rest)), blankEscape.MatchString(rest)
		case style == yaml.SingleQuotedStyle && strings.HasPrefix(rest, "''"):
			return 2, false
		}
		r, length := utf8.DecodeRuneInString(rest)
		return length, strings.ContainsRune(blanks, r)
	}

	value := n.yaml.Value
	var pieces []fault.Piece
	start, from := 0, at
	for i, r := range value {
		if strings.ContainsRune(blanks, r) {
			continue
		}
		length, blank := next()
		for ; blank; length, blank = next() {
			at += length
		}
		if at-from != i-start {
			pieces = append(pieces, fault.Piece{Text: value[start:i], From: from})
			start, from = i, at
		}
		at += length
	}
	return append(pieces, fault.Piece{Text: value[start:], From: from})
}

// typed returns a single value's text as a passage of its file.
func (n Node) typed() *fault.Source { return n.source.Passage(n.pieces()...).TrimSpace() }
