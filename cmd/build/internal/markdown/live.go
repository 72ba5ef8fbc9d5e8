package markdown

import (
	"html/template"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/anchors"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/callouts"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/comment"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/rawhtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// The condition “if: live” is the reader's to decide: it holds where figures can be handled, and not on paper
// or without JavaScript. So both its branches are published, each in an element that the style sheets show or hide.

// A liveBranch is one that has been opened, and has not ended yet.
type liveBranch struct {
	start   *comment.Mark
	inTable bool // a table has started inside it
}

// markLive notes the tags that stand for the markers of such conditions, and refuses what they cannot hide.
func (d *Document) markLive() error {
	d.liveTags = map[*comment.Comment]template.HTML{}
	var open []liveBranch
	for _, node := range syntax.Descendants[ast.Node](d.tree.Root) {
		mark, isMark := node.(*comment.Mark)
		if !isMark && len(open) > 0 {
			if err := d.checkInLiveBranch(node, &open[len(open)-1]); err != nil {
				return err
			}
		}
		if !isMark || !mark.Comment.Live {
			continue
		}
		c := mark.Comment
		if c.Kind == comment.If {
			open = append(open, liveBranch{start: mark, inTable: len(open) > 0 && open[len(open)-1].inTable})
		} else if len(open) == 0 { // its if is out of reach, which is told below
			break
		}
		if err := d.checkLiveMark(mark, open[len(open)-1].start); err != nil {
			return err
		}
		d.liveTags[c] = liveTag(mark)
		if c.Kind == comment.EndIf {
			open = open[:len(open)-1]
		}
	}
	for _, c := range d.cut.Comments {
		if c.Live && d.liveTags[c.Comment] == "" {
			return c.Place.Errorf("a live condition can hide only words that are on the page; put it around the whole link, image, tag or formula")
		}
	}
	return nil
}

func isBetweenBlocks(mark *comment.Mark) bool { return mark.Parent().Kind() == comment.KindLine }

// holder returns the node among whose words or blocks a mark stands.
func holder(mark *comment.Mark) ast.Node {
	if isBetweenBlocks(mark) {
		return mark.Parent().Parent()
	}
	return mark.Parent()
}

func liveTag(mark *comment.Mark) template.HTML {
	element := "span"
	if isBetweenBlocks(mark) {
		element = "div"
	}
	switch mark.Comment.Kind {
	case comment.If:
		return syntax.HTMLf(`<%s class="handling">`, element)
	case comment.Else:
		return syntax.HTMLf(`</%s><%[1]s class="without-handling">`, element)
	}
	return syntax.HTMLf("</%s>", element)
}

// checkLiveMark refuses a marker whose element could not stand where it does. Start is the first of its condition.
func (d *Document) checkLiveMark(mark, start *comment.Mark) error {
	at, block := mark.Comment.Place, syntax.BlockOf(mark)
	before, after := block.PreviousSibling(), comment.Skip(block)
	switch {
	case holder(mark) != holder(start):
		return at.Errorf("a live condition must end where it starts: among the same words, or between whole blocks; move this, or put a blank line before it")
	case mark.Parent().Kind() == ast.KindImage:
		return at.Errorf("a live condition can hide only words that are on the page; put it around the whole image")
	case anchors.IsTitle(block):
		return at.Errorf("a title is the same on a screen and on paper; move the live condition out of it")
	case !isBetweenBlocks(mark):
	case d.tree.IsCaption(after):
		return at.Errorf("a figure has one caption; put the live condition among its words")
	case before != nil && before.Kind() == east.KindTable && syntax.IsParagraph(after) && d.tree.Bytes[after.Pos()] == '|':
		return at.Errorf("a live condition cannot hide a table's row; put it among the words of a cell, or around the whole table")
	}
	return nil
}

var tableParts = strings.Fields("caption tbody td tfoot th thead tr")

// checkInLiveBranch refuses what would show even when its branch does not.
func (d *Document) checkInLiveBranch(node ast.Node, branch *liveBranch) error {
	t, isTag := node.(*rawhtml.Tag)
	switch {
	case d.isCounted(node):
		return d.tree.Place(node).Errorf("this is numbered or listed for every reader, so it cannot be inside a live condition; move it out")
	case !isTag:
	case !isBetweenBlocks(branch.start) && slices.Contains(safehtml.Blocks, t.Data) || !branch.inTable && slices.Contains(tableParts, t.Data):
		return d.tree.Place(node).Errorf("a live condition cannot hide this <%s>; put it among the words inside, or between blank lines around the whole block", t.Data)
	case t.Data == "table":
		branch.inTable = true
	}
	return nil
}

func (d *Document) isCounted(node ast.Node) bool {
	title, isCallout := node.(*callouts.Title)
	return node.Kind() == ast.KindHeading || node.Kind() == east.KindFootnoteLink || isCallout && title.IsResult() ||
		d.tree.Language(node) == "figure" || d.tree.IsCaption(node) || formulas.IsDisplayed(d.tree, node) && formulas.NumberedLines(formulas.TeX(d.tree, node)) != nil
}

func (r *renderer) mark(node ast.Node) template.HTML { return r.liveTags[node.(*comment.Mark).Comment] }

// skipUnreadBranch lets plain words have just one branch of a live condition: the one that holds the place to be marked,
// or else the first. It takes the mark that starts a branch, and returns the last node to pass over.
func (r *renderer) skipUnreadBranch(start *comment.Mark) ast.Node {
	end := nextMarkerOf(start)
	if end == nil {
		return start
	}
	if start.Comment.Kind == comment.Else {
		return end
	}
	if last := nextMarkerOf(end); last != nil && r.here != nil && end.Pos() < *r.here && *r.here <= last.Pos() {
		return end
	}
	return start
}

// nextMarkerOf returns the next marker of the same condition among the same words, or nil.
func nextMarkerOf(mark *comment.Mark) *comment.Mark {
	for node := mark.NextSibling(); node != nil; node = node.NextSibling() {
		if next, ok := node.(*comment.Mark); ok && next.Comment.Continues(mark.Comment) {
			return next
		}
	}
	return nil
}
