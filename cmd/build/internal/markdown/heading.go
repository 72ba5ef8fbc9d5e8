package markdown

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/comment"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
)

// anchors returns a heading's id, and then any that older links may use.
func (r *renderer) anchors(heading ast.Node) (ids []string) {
	words, chosen := r.plain(heading), chosenName(heading)
	if chosen != "" {
		ids = append(ids, chosen)
	}
	if slug(words) == chosen {
		return ids
	}
	ids = append(ids, r.unique(slug(words)))
	if chosen != "" { // which GitHub takes for more of the words
		words += " " + chosen
	}
	const apart = "earlier:" // repeats of those are counted by themselves
	if earlier := strings.TrimPrefix(r.unique(apart+earlierSlug(words)), apart); r.ids[earlier] == 0 {
		ids = append(ids, r.unique(earlier))
	}
	return ids
}

// slug makes an id of some words as GitHub does. It has no colon, which every other id on a page has.
func slug(words string) string {
	return slugOf(words, func(r rune) bool { return r == ' ' }, unicode.Nd, unicode.Nl, unicode.Pc, unicode.Other_Alphabetic)
}

// earlierSlug keeps ² and ½, and makes a hyphen of any kind of space.
func earlierSlug(words string) string { return slugOf(words, unicode.IsSpace, unicode.N) }

func slugOf(words string, isSpace func(rune) bool, kept ...*unicode.RangeTable) string {
	return cmp.Or(strings.Map(func(r rune) rune {
		switch {
		case isSpace(r):
			return '-'
		case unicode.In(r, unicode.L, unicode.M) || unicode.In(r, kept...) || r == '-' || r == '_':
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFC.String(words)), "section")
}

// unique numbers a slug that the page has used already.
func (page *Page) unique(slug string) string {
	if page.ids == nil {
		page.ids = map[string]int{}
	}
	id := slug
	for page.ids[id] > 0 {
		id = fmt.Sprintf("%s-%d", slug, page.ids[slug])
		page.ids[slug]++
	}
	page.ids[id] = 1
	return id
}

// plain returns a node's words without markup, and its formulas as TeX.
func (r *renderer) plain(node ast.Node) string {
	return r.words(node, func(formula string) string { return formula })
}

// readable is like plain, but spells the formulas out.
func (r *renderer) readable(node ast.Node) string { return r.words(node, tex.Plain) }

func (r *renderer) words(node ast.Node, spell func(formula string) string) string {
	var words strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if r.here != nil && *r.here <= child.Pos() {
			words.WriteString(here)
			r.here = nil
		}
		switch n := child.(type) {
		case *comment.Mark:
			if n.Comment.Live && n.Comment.Kind != comment.EndIf {
				child = r.skipUnreadBranch(n)
			}
		case *ast.Text:
			segment := n.Segment
			if r.here != nil && *r.here <= segment.Stop {
				words.WriteString(html.UnescapeString(r.escaped(ast.NewTextSegment(segment.WithStop(*r.here)))) + here)
				segment.Start, r.here = *r.here, nil
			}
			words.WriteString(html.UnescapeString(r.escaped(ast.NewTextSegment(segment))))
			if n.SoftLineBreak() && !r.runsOn(n) || n.HardLineBreak() {
				words.WriteByte(' ')
			}
		case *tag:
			if n.Data == "br" || slices.Contains(safehtml.Blocks, n.Data) {
				words.WriteByte(' ')
			}
		case *ast.CodeSpan:
			value, err := r.spanValue(n)
			r.fail(n, err)
			words.WriteString(value.Text)
		case *formulas.Inline:
			filled, err := r.fillValues(n.TeX)
			r.fail(n, err)
			words.WriteString(spell(filled.Text))
		case *ast.AutoLink:
			words.Write(n.Label(r.tree.Bytes))
		default:
			words.WriteString(r.words(n, spell))
		}
	}
	return words.String()
}
