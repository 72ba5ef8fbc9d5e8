package comment

import (
	"regexp"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// A Cut is Markdown with its comments taken out.
//
// Most leave nothing behind. A comment that has work to do for the parser leaves a [Mark]: one that ends a
// block, a marker of a live condition, and in [Text.Whole] every marker.
type Cut struct {
	Source   *fault.Source
	Comments []Placed   // These are the comments in the text that is left, in order.
	Untaken  []Span     // These branches are gone.
	Decisive []*Comment // These markers were tested on the way to a branch that is taken.

	marks    map[int]*Comment // The keys are offsets in Source.
	indented []Span           // These branches are indented as a programmer would, and so are not code.
}

// A Placed comment knows where it stood.
type Placed struct {
	*Comment
	Offset int // It is an offset in the cut's Source.
}

// A gap is what is taken out at one place: a comment, or some markers and the branches between them.
type gap struct {
	first, last *Comment
	kept        bool // It is a single comment, which still counts.
}

// needsMark reports whether the parser must see a gap, even among words.
func (g gap) needsMark() bool { return g.kept && (g.first.isMarker() || g.first.isEmpty()) }

const (
	// hole stands for a gap while the lines are looked at. No source can hold it.
	hole   = "\x00"
	margin = " \t>"
)

func (t *Text) cut(gaps []gap) *Cut {
	cut := &Cut{Source: t.source, marks: map[int]*Comment{}, indented: t.indentedBranches()}
	if len(gaps) == 0 {
		return cut
	}
	var spans [][]int
	for _, g := range gaps {
		spans = append(spans, []int{g.first.from, g.last.to})
		if g.first != g.last {
			cut.Untaken = append(cut.Untaken, Span{t.source.At(g.first.to).InFile().Offset, g.last.Place.InFile().Offset})
		}
	}
	holed := t.source.Replace(spans, func([]int) string { return hole })
	c := cutter{Cut: cut, holed: holed, gaps: gaps}
	c.copyLines()
	cut.Source = holed.Passage(c.pieces...)
	return cut
}

// A cutter copies a text that has a hole for each gap, and closes the holes.
type cutter struct {
	*Cut
	holed  *fault.Source
	gaps   []gap // These are still to come.
	pieces []fault.Piece
	length int
}

func isOnlyHoles(line string) bool {
	return strings.Contains(line, hole) && strings.Trim(line, hole+margin+"\n") == ""
}

func (c *cutter) copyLines() {
	lines := strings.SplitAfter(c.holed.Text, "\n")
	above := "" // This is the last line that was more than comments.
	below := 0  // This is the index of the next such line.
	offset := 0
	for i, line := range lines {
		if isOnlyHoles(line) {
			for below = max(below, i); below < len(lines)-1 && isOnlyHoles(lines[below]); {
				below++
			}
			c.copyCommentLine(line, offset, above, strings.ReplaceAll(lines[below], hole, ""))
		} else {
			c.copyLine(line, offset, false)
			above = line
		}
		offset += len(line)
	}
}

var item = regexp.MustCompile(`^[ \t>]*(?:[-+*]|\d+[.)])\s`)

// copyCommentLine keeps a line that is there to end a block. Inside a paragraph, a table or a list, the line goes.
func (c *cutter) copyCommentLine(line string, offset int, above, below string) {
	gaps := c.gaps[:strings.Count(line, hole)]
	first := gaps[0].first
	inTable := strings.Contains(above, "|") && strings.Contains(below, "|")
	inList := first.inList && item.MatchString(below)
	stays := first.block && !inTable && !inList
	for _, g := range gaps {
		stays = stays || g.kept && (g.first.Live || g.first.isEmpty() && !inTable)
	}
	if stays {
		c.copyLine(line, offset, true)
		return
	}
	for range gaps {
		c.closeGap(offset, false)
	}
}

// copyLine copies the words of a line, and closes each hole among them.
func (c *cutter) copyLine(line string, offset int, onlyComments bool) {
	atStart := true
	for {
		words, rest, found := strings.Cut(line, hole)
		if !found {
			c.write(words, offset)
			return
		}
		g := c.gaps[0]
		at := offset + len(words)
		marked := g.needsMark() || g.kept && onlyComments
		atStart = atStart && strings.Trim(words, margin) == ""
		switch {
		case marked || onlyComments:
		case strings.Trim(rest, hole+" \t\n") == "": // Two spaces at the end would break the line.
			words = strings.TrimRight(words, " \t")
		case atStart && g.kept: // Spaces at the start would indent it.
			rest = strings.TrimLeft(rest, " \t")
		}
		c.write(words, offset)
		c.closeGap(at, marked)
		offset += len(line) - len(rest)
		line = rest
	}
}

// closeGap passes over the next gap, whose hole is at an offset.
func (c *cutter) closeGap(offset int, marked bool) {
	g := c.gaps[0]
	c.gaps = c.gaps[1:]
	if g.kept {
		c.Comments = append(c.Comments, Placed{g.first, c.length})
	}
	if marked {
		c.marks[c.length] = g.first
		c.write(markText, offset)
	}
}

func (c *cutter) write(text string, from int) {
	c.pieces = append(c.pieces, fault.Piece{Text: text, From: from})
	c.length += len(text)
}
