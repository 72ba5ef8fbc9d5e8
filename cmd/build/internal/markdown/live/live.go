// Package live marks up the condition “if: live”, which is the reader's to decide: it holds where figures can be
// handled, and not on paper or without JavaScript. So both its branches are published, each in an element that the
// style sheets show or hide.
package live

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

// An openBranch has been opened, and has not ended yet.
type openBranch struct {
	start   *comment.Mark
	inTable bool // A table has started inside the branch.
}

// Tags returns the HTML that stands for each marker of a live condition, and refuses what that cannot hide.
// The comments are those that were cut out of the tree's text.
func Tags(tree *syntax.Tree, comments []comment.Placed) (map[*comment.Comment]template.HTML, error) {
	tags := map[*comment.Comment]template.HTML{}
	var open []openBranch
	for _, node := range syntax.Descendants[ast.Node](tree.Root) {
		mark, isMark := node.(*comment.Mark)
		if !isMark && len(open) > 0 {
			if err := checkInBranch(tree, node, &open[len(open)-1]); err != nil {
				return tags, err
			}
		}
		if !isMark || !mark.Comment.Live {
			continue
		}
		c := mark.Comment
		if c.Kind == comment.If {
			open = append(open, openBranch{start: mark, inTable: len(open) > 0 && open[len(open)-1].inTable})
		} else if len(open) == 0 { // Its if is out of reach, which is reported below.
			break
		}
		if err := checkMark(tree, mark, open[len(open)-1].start); err != nil {
			return tags, err
		}
		tags[c] = tagFor(mark)
		if c.Kind == comment.EndIf {
			open = open[:len(open)-1]
		}
	}
	for _, c := range comments {
		if c.Live && tags[c.Comment] == "" {
			return tags, c.Place.Errorf("a live condition can hide only words that are on the page; " +
				"put it around the whole link, image, tag or formula")
		}
	}
	return tags, nil
}

func isBetweenBlocks(mark *comment.Mark) bool { return mark.Parent().Kind() == comment.KindLine }

// holder returns the node among whose words or blocks a mark stands.
func holder(mark *comment.Mark) ast.Node {
	if isBetweenBlocks(mark) {
		return mark.Parent().Parent()
	}
	return mark.Parent()
}

func tagFor(mark *comment.Mark) template.HTML {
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

// checkMark refuses a marker whose element could not stand where it does. Start is the first of its condition.
func checkMark(tree *syntax.Tree, mark, start *comment.Mark) error {
	at := mark.Comment.Place
	block := syntax.BlockOf(mark)
	before := block.PreviousSibling()
	after := comment.Skip(block)
	switch {
	case holder(mark) != holder(start):
		return at.Errorf("a live condition must end where it starts: among the same words, or between whole blocks; " +
			"move this, or put a blank line before it")
	case mark.Parent().Kind() == ast.KindImage:
		return at.Errorf("a live condition can hide only words that are on the page; put it around the whole image")
	case anchors.IsTitle(block):
		return at.Errorf("a title is the same on a screen and on paper; move the live condition out of it")
	case !isBetweenBlocks(mark):
	case tree.IsCaption(after):
		return at.Errorf("a figure has one caption; put the live condition among its words")
	case before != nil && before.Kind() == east.KindTable && syntax.IsParagraph(after) && tree.Bytes[after.Pos()] == '|':
		return at.Errorf("a live condition cannot hide a table's row; " +
			"put it among the words of a cell, or around the whole table")
	}
	return nil
}

var tableParts = strings.Fields("caption tbody td tfoot th thead tr")

// checkInBranch refuses what would show even when its branch does not.
func checkInBranch(tree *syntax.Tree, node ast.Node, branch *openBranch) error {
	t, isTag := node.(*rawhtml.Tag)
	switch {
	case isCounted(tree, node):
		return tree.Place(node).Errorf("this is numbered or listed for every reader, " +
			"so it cannot be inside a live condition; move it out")
	case !isTag:
	case !isBetweenBlocks(branch.start) && slices.Contains(safehtml.Blocks, t.Data),
		!branch.inTable && slices.Contains(tableParts, t.Data):
		return tree.Place(node).Errorf("a live condition cannot hide this <%s>; "+
			"put it among the words inside, or between blank lines around the whole block", t.Data)
	case t.Data == "table":
		branch.inTable = true
	}
	return nil
}

// isCounted reports whether a node is numbered, or listed in an outline.
func isCounted(tree *syntax.Tree, node ast.Node) bool {
	if title, ok := node.(*callouts.Title); ok {
		return title.IsResult()
	}
	if formulas.IsDisplayed(tree, node) {
		return formulas.NumberedLines(formulas.TeX(tree, node)) != nil
	}
	isFigure := tree.Language(node) == "figure" || tree.IsCaption(node)
	return isFigure || node.Kind() == ast.KindHeading || node.Kind() == east.KindFootnoteLink
}

// SkipBranch lets plain words have just one branch of a live condition: the one that holds the wanted offset, if
// that is not nil, or else the first. It takes the mark that starts a branch, and returns the last node to pass over.
func SkipBranch(start *comment.Mark, wanted *int) ast.Node {
	end := nextMarkerOf(start)
	if end == nil {
		return start
	}
	if start.Comment.Kind == comment.Else {
		return end
	}
	if last := nextMarkerOf(end); last != nil && wanted != nil && end.Pos() < *wanted && *wanted <= last.Pos() {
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
