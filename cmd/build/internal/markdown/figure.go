package markdown

import (
	"html/template"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/comment"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/rawhtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

var kindFigure = ast.NewNodeKind("Figure")

// A Figure is a figure fence, or an image that has a caption. Its children are the paragraphs of those two.
type Figure struct {
	ast.BaseBlock
	YAML  *fault.Source // YAML is nil for an image.
	Place fault.Place
	End   fault.Place // End is after the captions and comments that follow the figure.

	image            string   // This is the image's destination.
	picture, caption ast.Node // Either may be nil.
}

func (*Figure) Kind() ast.NodeKind { return kindFigure }

// Key returns the key of the figure's label.
func (f *Figure) Key() Key { return Key{node: f} }

func (*Figure) Dump([]byte, int) {}

// imageName lets an image, which has no fence to hold an id, be cited by the name of its file.
func (f *Figure) imageName() string {
	file, _ := url.PathUnescape(path.Base(f.image)) // Rendering reports a bad address.
	return norm.NFC.String(strings.TrimSuffix(file, path.Ext(file)))
}

// findFigures turns each figure, with its caption, into a Figure.
func (d *Document) findFigures() (figures []*Figure) {
	for _, node := range syntax.Descendants[ast.Node](d.tree.Root) {
		figure := &Figure{}
		alone := true // No words share the image's paragraph.
		if d.tree.Language(node) == "figure" {
			figure.YAML = d.tree.Lines(node)
		} else if image, ok := leadingImage(node); ok {
			d.splitCaption(node)
			figure.picture, figure.image = node, image
			alone = isBlank(node.FirstChild().NextSibling())
		} else if image, ok := d.wrappedImage(node); ok {
			figure.picture, figure.image = node, image
		} else {
			continue
		}
		if next := comment.Skip(node.NextSibling()); d.tree.IsCaption(next) {
			figure.caption = next
		}
		if figure.YAML == nil && (figure.caption == nil || !alone) {
			continue
		}
		figure.SetPos(node.Pos())
		figure.Place = d.tree.Place(node)
		figure.End = d.figureEnd(node)
		node.Parent().ReplaceChild(node.Parent(), node, figure)
		for _, child := range []ast.Node{figure.picture, figure.caption} {
			if child != nil {
				figure.AppendChild(figure, child)
			}
		}
		figures = append(figures, figure)
	}
	d.endBeforeConditions(figures)
	return figures
}

// figureEnd passes over every caption, since conditions may offer several.
func (d *Document) figureEnd(node ast.Node) (end fault.Place) {
	end = d.tree.Place(node)
	for next := node; next != nil; next = next.NextSibling() {
		if next != node && next.Kind() != comment.KindLine && !d.tree.IsCaption(next) {
			break
		}
		if lines := next.Lines(); lines.Len() > 0 {
			end = d.tree.Source.At(lines.At(lines.Len() - 1).Stop)
		}
	}
	return end
}

// endBeforeConditions keeps “this”, in a condition around a figure, from meaning the figure before it.
func (d *Document) endBeforeConditions(figures []*Figure) {
	for i := 1; i < len(figures); i++ {
		before := figures[i-1]
		for _, c := range d.cut.Comments {
			within := before.Place.Offset < c.Offset && c.Offset < before.End.Offset
			if within && c.IsTest() && c.Governs(figures[i].Place) {
				before.End = d.tree.Source.At(c.Offset)
			}
		}
	}
}

// isBlank reports whether a node is the end of its paragraph, or only the end of its last line.
func isBlank(node ast.Node) bool {
	words, ok := node.(*ast.Text)
	return node == nil || ok && words.Segment.IsEmpty() && node.NextSibling() == nil
}

// splitCaption gives a paragraph of its own to a caption on the line below an image.
func (d *Document) splitCaption(paragraph ast.Node) {
	lines := paragraph.Lines()
	lineEnd, ok := paragraph.FirstChild().NextSibling().(*ast.Text)
	if !ok || !lineEnd.Segment.IsEmpty() || lines.Len() < 2 || !d.tree.StartsCaption(lines.At(1)) {
		return
	}
	caption := ast.NewParagraph()
	caption.Lines().AppendAll(lines.Sliced(1, lines.Len()))
	lines.SetSliced(0, 1)
	for lineEnd.NextSibling() != nil {
		caption.AppendChild(caption, lineEnd.NextSibling())
	}
	paragraph.Parent().InsertAfter(paragraph.Parent(), paragraph, caption)
}

func (r *renderer) figure(node ast.Node) template.HTML {
	figure := node.(*Figure)
	formulasBefore := r.formulas
	var picture template.HTML
	var caption string
	if figure.picture != nil {
		picture = r.enclosed(figure.picture)
	}
	if figure.caption != nil {
		caption = string(r.enclosed(figure.caption))
		caption = strings.TrimSpace(caption[min(len(syntax.CaptionMark), len(caption)):])
	}
	label := r.Labels[Key{node: node}]
	html, err := r.Hooks.Figure(figure, label, picture, template.HTML(caption))
	r.fail(node, err)
	return r.remember(label.IDs, html, formulasBefore) + "\n"
}

// leadingImage returns the destination of the image that starts a paragraph, by itself or inside a link.
func leadingImage(node ast.Node) (destination string, found bool) {
	if !syntax.IsParagraph(node) {
		return "", false
	}
	first := node.FirstChild()
	if link, ok := first.(*ast.Link); ok && link.ChildCount() == 1 {
		first = link.FirstChild()
	}
	if image, ok := first.(*ast.Image); ok {
		return unescape(image.Destination), true
	} else if t, ok := first.(*rawhtml.Tag); ok && t.Data == "img" {
		return t.Address()
	}
	return "", false
}

var imageWrappers = []string{"a", "div", "p", "picture", "source"}

// wrappedImage is like leadingImage for a block that is only an <img> and the tags around it, as in <p align="center">.
func (d *Document) wrappedImage(node ast.Node) (destination string, found bool) {
	if !syntax.IsParagraph(node) && node.Kind() != rawhtml.KindBlock {
		return "", false
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if t, ok := child.(*rawhtml.Tag); ok && t.Data == "img" {
			destination, found = t.Address()
		} else if !d.isSpace(child) && (!ok || !slices.Contains(imageWrappers, t.Data)) {
			return "", false
		}
	}
	return destination, found
}

func (d *Document) isSpace(node ast.Node) bool {
	words, ok := node.(*ast.Text)
	return ok && util.IsBlank(words.Value(d.tree.Bytes))
}
